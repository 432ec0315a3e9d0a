import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../account/form";
import { nameOf } from "../../game/words";
import { api } from "../../net/api";
import { readAgain } from "../../net/polling";
import type { PlayerFile, Ruling, Sanction } from "../../protocol";
import { t } from "../../settings/language";
import { hold } from "../../shell/hold";
import { Sheet } from "../../study/sheet";
import type { Action } from "./actions";
import { moderationTexts } from "./words";

type Fields = (name: string) => string;
type Answer = (confirmed: boolean) => void;

export function RulingForm({
  file,
  actions,
}: {
  file: PlayerFile;
  actions: Action[];
}): VNode | null {
  const words = moderationTexts();
  const [chosen, setChosen] = useState<string | null>(null);
  const [question, setQuestion] = useState<{ answer: Answer } | null>(null);
  const action = actions.find((name) => name === chosen) ?? actions[0];
  if (!action) return null;

  async function confirmBan(): Promise<void> {
    const confirmed = await new Promise<boolean>((answer) => setQuestion({ answer }));
    setQuestion(null);
    if (!confirmed) throw new Error(words.notBanned);
  }
  const rule = async (field: Fields): Promise<undefined> => {
    if (action === "ban") await confirmBan();
    const [player, reason, note] = [file.player.id, field("reason"), field("note")];
    await api("moderation", "POST", {
      player,
      reason,
      note,
      ...sanctionOf(action, field),
    } satisfies Ruling);
    setChosen(null);
    readAgain();
  };
  return (
    <>
      <Form
        action={words.actions[action]}
        look={action === "ban" ? "danger" : "primary"}
        onSubmit={rule}
      >
        <div class="fields">
          <label>
            {words.ruling}
            <select value={action} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
              {actions.map((name) => (
                <option key={name} value={name}>
                  {words.actions[name]}
                </option>
              ))}
            </select>
          </label>
          {action === "mute" && (
            <label>
              {words.hours}
              <input name="hours" type="number" min={1} max={65_535} defaultValue={24} required />
            </label>
          )}
          {action === "rename" && (
            <label>
              {words.newName}
              <input name="name" autocomplete="off" required />
            </label>
          )}
        </div>
        {action === "refund" && <p class="fine">{words.refundable(file.refundable)}</p>}
        <div class="fields remarks">
          {action !== "dismiss" && (
            <label>
              {action === "refund" ? words.refundReason : words.reason}
              <input name="reason" maxLength={1000} autocomplete="off" />
            </label>
          )}
          <label>
            {words.note}
            <input name="note" maxLength={1000} autocomplete="off" />
          </label>
        </div>
      </Form>
      {question && <ConfirmBan name={nameOf(file.player)} onAnswer={question.answer} />}
    </>
  );
}

function sanctionOf(action: Action, field: Fields): Sanction {
  if (action === "unmute") return { action: "mute", hours: 0 };
  if (action === "mute") return { action, hours: Number(field("hours")) };
  return action === "rename" ? { action, name: field("name") } : { action };
}

function ConfirmBan({ name, onAnswer }: { name: string; onAnswer: Answer }): VNode {
  const words = moderationTexts();
  return (
    <Sheet title={words.banWhom(name)} onClose={() => onAnswer(false)}>
      <p>{words.banMeans}</p>
      <div class="row downloads">
        <button type="button" class="button" onClick={() => onAnswer(false)}>
          {t().shell.cancel}
        </button>
        <button ref={hold} type="button" class="button danger" onClick={() => onAnswer(true)}>
          {words.reallyBan}
        </button>
      </div>
    </Sheet>
  );
}
