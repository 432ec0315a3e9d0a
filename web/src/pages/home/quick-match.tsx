import type { VNode } from "preact";
import { elapsed, formatClock, formatTime, sameClock } from "../../game/time";
import { useNow } from "../../game/use-now";
import { botOptions } from "../../lobby/options";
import { request } from "../../lobby/requests";
import { cancelSeeks, isSeeking, QUICK_MATCH, seeking, toggleSeek } from "../../lobby/seeks";
import { counts } from "../../net/session";

const OFFER_BOT_AFTER_MS = 10_000;

export function QuickMatch(): VNode {
  return (
    <section class="card" aria-labelledby="quick-match">
      <h2 id="quick-match">Quick match</h2>
      <div class="tiles">
        {QUICK_MATCH.map((clock) => {
          const waiting = counts.value?.seeks.find((seek) => sameClock(seek.clock, clock))?.waiting;
          return (
            <button
              key={clock.initial}
              type="button"
              class="tile"
              aria-pressed={isSeeking(clock)}
              onClick={() => toggleSeek(clock)}
            >
              <strong>{formatClock(clock)}</strong>{" "}
              <span class={waiting ? "waiting" : ""}>{waiting ?? 0} waiting</span>
            </button>
          );
        })}
      </div>
      <SeekProgress />
    </section>
  );
}

function SeekProgress(): VNode {
  const seek = seeking.value;
  const at = useNow(seek !== null);
  if (!seek) {
    return <p class="seek-progress muted">Minutes + seconds a move. Pick one or several.</p>;
  }
  const waited = elapsed(seek.since, at);
  const { level, color } = botOptions.value;
  return (
    <p class="seek-progress">
      <span class="pulse" />
      <span class="seek-time">Seeking {formatTime(waited)}</span>
      {waited >= OFFER_BOT_AFTER_MS && (
        <button
          type="button"
          class="button small primary"
          onClick={() => request({ type: "play_bot", level, color, clock: null })}
        >
          Play a bot meanwhile
        </button>
      )}
      <button type="button" class="button small" onClick={cancelSeeks}>
        Cancel
      </button>
    </p>
  );
}
