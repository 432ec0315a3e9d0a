import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { elapsed, formatTime, sameClock } from "../../game/time";
import { useNow } from "../../game/use-now";
import { describeClock } from "../../game/words";
import { quickOptions, rankedOptions } from "../../lobby/options";
import { playBot } from "../../lobby/requests";
import {
  addSeek,
  cancelSeeks,
  isSeeking,
  QUICK_MATCH,
  queuePause,
  removeSeeks,
  seeking,
} from "../../lobby/seeks";
import { counts, isPupil, me } from "../../net/session";
import type { Clock, SeekCount } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import { Rich } from "../../shell/rich";

const OFFER_BOT_AFTER_MS = 10_000;

function countAt(clock: Clock): SeekCount | undefined {
  return counts.value?.seeks.find((seek) => sameClock(seek.clock, clock));
}

export function QuickMatch(): VNode {
  const [words, { route }] = [t().home, useLocation()];
  const ranked = quickOptions.value.ranked && !isPupil.value;
  function press(clock: Clock): void {
    if (isSeeking(ranked, clock)) {
      removeSeeks(ranked, clock);
    } else if (ranked && me.value?.kind === "guest") {
      rankedOptions.value = { clocks: [clock] };
      route("/register?next=ranked");
    } else {
      addSeek({ ranked, clock });
    }
  }
  return (
    <section class="card quick-match" aria-labelledby="quick-match">
      <div class="row spread">
        <h2 id="quick-match">{words.quickMatch}</h2>
        {!isPupil.value && <KindSwitch options={quickOptions} />}
      </div>
      <div class="tiles">
        {QUICK_MATCH.map((clock) => {
          const waiting = countAt(clock)?.[ranked ? "waiting_ranked" : "waiting"];
          return (
            <button
              key={clock.initial}
              type="button"
              class="tile"
              title={describeClock(clock)}
              aria-pressed={isSeeking(ranked, clock)}
              onClick={() => press(clock)}
            >
              <strong>{t().clock.brief(clock.initial / 60, 0)}</strong>{" "}
              <span>{t().clock.added(clock.increment)}</span>{" "}
              {!!waiting && <b>{words.waiting(waiting)}</b>}
            </button>
          );
        })}
      </div>
      <SeekProgress />
    </section>
  );
}

export function KindSwitch({ options }: { options: Signal<{ ranked: boolean }> }): VNode {
  return (
    <fieldset class="segments" aria-label={t().home.kind}>
      {[false, true].map((ranked) => (
        <label key={ranked}>
          <input
            type="radio"
            name="kind"
            checked={options.value.ranked === ranked}
            onChange={() => {
              options.value = { ranked };
            }}
          />
          <span>{t().game[ranked ? "ranked" : "casual"]}</span>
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
  return (
    <p class="seek-progress">
      <span class="pulse" />
      <span class="seek-time">
        {t().shell.seeking} {formatTime(waited)}
      </span>
      {waited >= OFFER_BOT_AFTER_MS && (
        <button type="button" class="button small primary" onClick={() => playBot({ clock: null })}>
          {t().home.botMeanwhile}
        </button>
      )}
      <button
        type="button"
        class="icon-button"
        aria-label={t().shell.cancel}
        title={t().shell.cancel}
        onClick={cancelSeeks}
      >
        <Icon name="close" />
      </button>
    </p>
  );
}
