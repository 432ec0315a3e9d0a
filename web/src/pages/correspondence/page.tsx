import "../../styles/friends.css";
import type { VNode } from "preact";
import { sameClock } from "../../game/time";
import { formatClock } from "../../game/words";
import { inFlight, request } from "../../lobby/requests";
import { lobbyTexts } from "../../lobby/texts";
import { waitingTurns } from "../../lobby/turns";
import { usePolled } from "../../net/polling";
import { connection, me, myInvites, requireConnection } from "../../net/session";
import type { SeekCount } from "../../protocol";
import { t } from "../../settings/language";
import { useTitle } from "../../shell/page";
import { Rich } from "../../shell/rich";
import { CORRESPONDENCE } from "../home/option-fields";
import { Unfinished } from "../home/unfinished";
import { Reminders } from "./reminders";

const REFRESH_MS = 10_000;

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
      {me.value && <Reminders key={me.value.id} />}
    </main>
  );
}

function Seeks(): VNode {
  const words = lobbyTexts().correspondence;
  const { data: counts } = usePolled<SeekCount[]>("seeks", REFRESH_MS);
  return (
    <section class="card" aria-labelledby="seeks">
      <h2 id="seeks">{words.find}</h2>
      <div class="tiles">
        {CORRESPONDENCE.map((clock) => {
          const open = myInvites.value.some(
            (invite) => invite.seek && sameClock(invite.clock, clock),
          );
          const waiting = counts?.find((count) => sameClock(count.clock, clock))?.waiting ?? 0;
          return (
            <button
              key={clock.days}
              type="button"
              class="tile"
              aria-pressed={open}
              disabled={inFlight.value !== null}
              onClick={() =>
                open
                  ? requireConnection() && connection.send({ type: "cancel_seek", clock })
                  : request({ type: "seek", ranked: false, clock })
              }
            >
              <strong>{formatClock(clock)}</strong>{" "}
              <span class={waiting ? "waiting" : ""}>
                {open
                  ? t().shell.seeking
                  : waiting
                    ? t().home.waiting(waiting)
                    : t().clock.perMove("")}
              </span>
            </button>
          );
        })}
      </div>
      <p class="muted fine">{words.seekWaits}</p>
    </section>
  );
}
