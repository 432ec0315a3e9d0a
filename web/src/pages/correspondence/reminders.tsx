import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lobbyTexts } from "../../lobby/texts";
import { api } from "../../net/api";
import { usePolled } from "../../net/polling";
import { site } from "../../net/session";
import { canPush, noticeLanguage, setPush } from "../../offline/push";
import type { MailChoice, Notifications } from "../../protocol";
import { notify } from "../../shell/notices";
import { Rich } from "../../shell/rich";

/** Opting in to push messages and mail. */
export function Reminders(): VNode | null {
  const words = lobbyTexts().correspondence;
  const { data } = usePolled<Notifications>("me/notifications");
  if (!data) return null;
  const setMail = (mail: boolean): Promise<void> =>
    api("me/notifications/mail", "PUT", { mail, language: noticeLanguage() } satisfies MailChoice);
  return (
    <section class="card people" aria-labelledby="reminders">
      <h2 id="reminders">{words.reminders}</h2>
      {canPush() ? (
        <Choice label={words.push} stored={data.push} save={setPush} />
      ) : (
        <p class="muted fine">{words.noPush}</p>
      )}
      {data.mail !== null && <Choice label={words.mail} stored={data.mail} save={setMail} />}
      {data.mail === null && site.value?.mail && (
        <p class="muted fine">
          <Rich text={words.noMail} />
        </p>
      )}
    </section>
  );
}

interface ChoiceProps {
  label: string;
  stored: boolean;
  save: (on: boolean) => Promise<void>;
}

function Choice({ label, stored, save }: ChoiceProps): VNode {
  const [chosen, setChosen] = useState<boolean | null>(null);
  function choose(on: boolean): void {
    setChosen(on);
    save(on).catch((error: Error) => {
      setChosen(!on);
      notify(error.message);
    });
  }
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={chosen ?? stored}
        onChange={({ currentTarget }) => choose(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
