import "../../styles/friends.css";
import type { VNode } from "preact";
import { lobbyTexts } from "../../lobby/texts";
import { waitingTurns } from "../../lobby/turns";
import { me } from "../../net/session";
import { t } from "../../settings/language";
import { useTitle } from "../../shell/page";
import { Rich } from "../../shell/rich";
import { Unfinished } from "../home/unfinished";
import { HolidayCard } from "./holiday";
import { Reminders } from "./reminders";
import { Seeks } from "./seeks";

export function CorrespondencePage(): VNode {
  const words = lobbyTexts().correspondence;
  useTitle(words.title);
  const [next] = waitingTurns("");
  return (
    <main class="column">
      <div class="row spread">
        <h1>{words.title}</h1>
        {next && (
          <a class="button primary" href={`/game/${next.id}`}>
            {t().correspondence.nextGame}
          </a>
        )}
      </div>
      <p class="muted">
        <Rich text={words.lead} />
      </p>
      <Seeks />
      <Unfinished />
      {me.value && <HolidayCard key={me.value.id + me.value.kind} />}
      {me.value && <Reminders key={me.value.id} />}
    </main>
  );
}
