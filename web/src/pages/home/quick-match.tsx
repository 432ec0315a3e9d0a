import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { elapsed, formatTime, sameClock } from "../../game/time";
import { useNow } from "../../game/use-now";
import { formatClock } from "../../game/words";
import { botOptions, rankedOptions } from "../../lobby/options";
import { request } from "../../lobby/requests";
import {
  addSeek,
  cancelSeeks,
  isSeeking,
  QUICK_MATCH,
  queuePause,
  removeSeeks,
  seeking,
  seekRanked,
} from "../../lobby/seeks";
import { counts, isPupil, me } from "../../net/session";
import type { Clock, SeekCount } from "../../protocol";
import { t } from "../../settings/language";
import { Rich } from "../../shell/rich";

const OFFER_BOT_AFTER_MS = 10_000;

function countAt(clock: Clock): SeekCount | undefined {
  return counts.value?.seeks.find((seek) => sameClock(seek.clock, clock));
}

export function QuickMatch(): VNode {
  return (
    <section class="card" aria-labelledby="quick-match">
      <h2 id="quick-match">{t().home.quickMatch}</h2>
      <div class="tiles">
        {QUICK_MATCH.map((clock) => {
          const [waiting, open] = [countAt(clock)?.waiting ?? 0, isSeeking(false, clock)];
          return (
            <button
              key={clock.initial}
              type="button"
              class="tile"
              aria-pressed={open}
              onClick={() => (open ? removeSeeks(false, clock) : addSeek({ ranked: false, clock }))}
            >
              <strong>{formatClock(clock)}</strong>{" "}
              <span class={waiting ? "waiting" : ""}>{t().home.waiting(waiting)}</span>
            </button>
          );
        })}
      </div>
      {!isPupil.value && <Ranked />}
      <SeekProgress />
    </section>
  );
}

function Ranked(): VNode {
  const { route } = useLocation();
  const { clocks } = rankedOptions.value;
  const open = isSeeking(true);
  const waitingAt = (clock: Clock): number => countAt(clock)?.waiting_ranked ?? 0;

  function tick(clock: Clock, ticked: boolean): void {
    const others = clocks.filter((other) => !sameClock(other, clock));
    rankedOptions.value = { clocks: ticked ? [...others, clock] : others };
    if (open && ticked) addSeek({ ranked: true, clock });
    else if (open) removeSeeks(true, clock);
  }
  function press(): void {
    if (open) removeSeeks(true);
    else if (me.value?.kind === "account") seekRanked();
    else route("/register?next=ranked");
  }

  return (
    <fieldset class="ranked" aria-label={t().home.rankedClocks}>
      <button
        type="button"
        class={open ? "button primary" : "button"}
        aria-pressed={open}
        disabled={!me.value || (clocks.length === 0 && !open)}
        onClick={press}
      >
        {t().game.ranked}
      </button>
      {QUICK_MATCH.map((clock) => (
        <label key={clock.initial}>
          <input
            type="checkbox"
            checked={clocks.some((other) => sameClock(other, clock))}
            onChange={({ currentTarget }) => tick(clock, currentTarget.checked)}
          />
          {formatClock(clock)}
          <span class="waiting">{waitingAt(clock) > 0 && t().home.waiting(waitingAt(clock))}</span>
        </label>
      ))}
    </fieldset>
  );
}

function SeekProgress(): VNode {
  const seek = seeking.value;
  const at = useNow(seek !== null);
  if (queuePause.value) {
    return (
      <p class="warning fine" role="alert">
        {queuePause.value}
      </p>
    );
  }
  if (!seek) {
    return (
      <p class="seek-progress muted">
        <span>
          <Rich text={t().home.clocksExplained} />
        </span>
      </p>
    );
  }
  const waited = elapsed(seek.since, at);
  const { level, color } = botOptions.value;
  return (
    <p class="seek-progress">
      <span class="pulse" />
      <span class="seek-time">
        {t().shell.seeking} {formatTime(waited)}
      </span>
      {waited >= OFFER_BOT_AFTER_MS && (
        <button
          type="button"
          class="button small primary"
          onClick={() => request({ type: "play_bot", level, color, clock: null })}
        >
          {t().home.botMeanwhile}
        </button>
      )}
      <button type="button" class="button small" onClick={cancelSeeks}>
        {t().shell.cancel}
      </button>
    </p>
  );
}
