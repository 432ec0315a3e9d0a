import { lobbyTexts } from "../lobby/texts";
import { me } from "../net/session";
import { relate } from "./relate";
import "../styles/moderation.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Form } from "../account/form";
import { api } from "../net/api";
import type { ChatLine, Grievance, NewReport, Player } from "../protocol";
import { t } from "../settings/language";
import { Icon } from "../shell/icon";
import { notify } from "../shell/notices";

interface Props {
  player: Player;
  line?: ChatLine;
  onClose: () => void;
}

export function ReportDialog({ player, line, onClose }: Props): VNode {
  const [dialog, words] = [useRef<HTMLDialogElement>(null), lobbyTexts().report];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  async function send(field: (name: string) => string): Promise<undefined> {
    const [reason, comment] = [field("reason") as Grievance, field("comment")];
    const report: NewReport = {
      player: player.id,
      reason,
      comment,
      ...(line && { line: line.id }),
    };
    await api("reports", "POST", report);
    if (field("block")) await relate(player, "blocked");
    dialog.current?.close();
    notify(words.sent);
  }
  return (
    <dialog ref={dialog} class="card report-dialog" aria-labelledby="report" onClose={onClose}>
      <div class="row spread">
        <h2 id="report">{t().report.title(player.name)}</h2>
        <button
          type="button"
          class="icon-button"
          aria-label={t().shell.close}
          onClick={() => dialog.current?.close()}
        >
          <Icon name="close" />
        </button>
      </div>
      <Form action={words.send} onSubmit={send}>
        {line && <blockquote>{line.text}</blockquote>}
        <label>
          {words.reason}
          <select name="reason">
            {Object.entries(words.reasons).map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        </label>
        <label>
          {words.comment}
          <input name="comment" maxLength={1000} autocomplete="off" />
        </label>
        {me.value?.kind !== "guest" && (
          <label class="tick">
            <input type="checkbox" name="block" />
            {words.alsoBlock}
          </label>
        )}
      </Form>
    </dialog>
  );
}
