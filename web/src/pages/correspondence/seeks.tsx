import type { VNode } from "preact";
import { sameClock } from "../../game/time";
import { formatClock } from "../../game/words";
import { inFlight, request } from "../../lobby/requests";
import { canPlayRanked } from "../../lobby/terms";
import { lobbyTexts } from "../../lobby/texts";
import { usePolled } from "../../net/polling";
import { connection, me, myInvites, requireConnection } from "../../net/session";
import type { SeekCount } from "../../protocol";
import { t } from "../../settings/language";
import { remembered } from "../../settings/remembered";
import { CORRESPONDENCE } from "../home/option-fields";
import { KindSwitch } from "../home/quick-match";

const REFRESH_MS = 10_000;

const options = remembered("correspondence", { ranked: false });

/** A tile for each clock, which opens the player's seek or withdraws it. */
export function Seeks(): VNode {
  const words = lobbyTexts().correspondence;
  const { data: counts } = usePolled<SeekCount[]>("seeks", REFRESH_MS);
  const hasChoice = canPlayRanked(me.value);
  const ranked = hasChoice && options.value.ranked;
  return (
    <section class="card quick-match" aria-labelledby="seeks">
      <div class="row spread">
        <h2 id="seeks">{words.find}</h2>
        {hasChoice && <KindSwitch options={options} />}
      </div>
      <div class="tiles">
        {CORRESPONDENCE.map((clock) => {
          const open = myInvites.value.find(
            (invite) => invite.seek && invite.ranked === ranked && sameClock(invite.clock, clock),
          );
          const count = counts?.find((other) => sameClock(other.clock, clock));
          const waiting = count?.[ranked ? "waiting_ranked" : "waiting"] ?? 0;
          return (
            <button
              key={clock.days}
              type="button"
              class="tile"
              aria-pressed={open !== undefined}
              disabled={inFlight.value !== null}
              onClick={() =>
                open
                  ? requireConnection() &&
                    connection.send({ type: "cancel_invite", code: open.code })
                  : request({ type: "seek", ranked, clock })
              }
            >
              <strong>{formatClock(clock)}</strong>{" "}
              <span class={waiting ? "waiting" : ""}>
                {open
                  ? t().shell.stopSeeking
                  : waiting
                    ? t().home.waiting(waiting)
                    : t().clock.perMove("")}
              </span>
            </button>
          );
        })}
      </div>
      <p class="muted fine">
        {words.seekWaits} {ranked && words.ownRating}
      </p>
    </section>
  );
}
