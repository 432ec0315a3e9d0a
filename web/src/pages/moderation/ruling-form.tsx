import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../account/form";
import { api } from "../../net/api";
import type { Player, Sanction } from "../../protocol";
import { t } from "../../settings/language";

const ACTIONS = ["dismiss", "mute", "rename", "ban", "unban", "refund"] as const;

export function RulingForm({ player, onDone }: { player: Player; onDone: () => void }): VNode {
  const words = t().moderation;
  const [action, setAction] = useState<Sanction["action"]>("dismiss");
  async function rule(field: (name: string) => string): Promise<undefined> {
    const details = { hours: Number(field("hours")), name: field("name"), note: field("note") };
    await api("moderation", "POST", { player: player.id, action, ...details });
    setAction("dismiss");
    onDone();
  }
  return (
    <Form
      action={words.actions[action]}
      look={action === "ban" ? "danger" : "primary"}
      onSubmit={rule}
    >
      <div class="fields">
        <label>
          {words.ruling}
          <select
            value={action}
            onChange={({ currentTarget }) => setAction(currentTarget.value as typeof action)}
          >
            {ACTIONS.map((name) => (
              <option key={name} value={name}>
                {words.actions[name]}
              </option>
            ))}
          </select>
        </label>
        {action === "mute" && (
          <label>
            {words.hours}
            <input name="hours" type="number" min={0} max={65_535} defaultValue={24} required />
          </label>
        )}
        {action === "rename" && (
          <label>
            {words.newName}
            <input name="name" autocomplete="off" required />
          </label>
        )}
        <label>
          {words.note}
          <input name="note" maxLength={1000} autocomplete="off" />
        </label>
      </div>
    </Form>
  );
}
