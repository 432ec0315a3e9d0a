import type { VNode } from "preact";
import { formatClock } from "../../game/words";
import { botOptions } from "../../lobby/options";
import { inFlight, playBot } from "../../lobby/requests";
import { site } from "../../net/session";
import { t, translateLevel } from "../../settings/language";
import { OptionFields } from "./option-fields";

const MATCH_ME = 0;

/** The page's first choice: one press to a game against the computer, or the course. */
export function PlayBot(): VNode {
  const [options, words] = [botOptions.value, t().home];
  const offered = site.value?.levels ?? [{ level: options.level, name: "…", description: "" }];
  const levels = offered.map((level) => ({ ...level, ...translateLevel(level.level) }));
  const chosen = options.adaptive ? MATCH_ME : options.level;
  function choose(level: number): void {
    botOptions.value = { ...options, adaptive: level === MATCH_ME, level: level || options.level };
  }
  return (
    <form
      class="game-form play-bot"
      aria-label={words.playBot}
      onSubmit={(event) => {
        event.preventDefault();
        playBot();
      }}
    >
      <button type="submit" class="button primary large" disabled={inFlight.value !== null}>
        {words.play}
      </button>
      <a class="button large" href="/learn">
        {t().shell.nav.learn}
      </a>
      <label class="level">
        {words.botLevel}
        <select
          value={chosen}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          <option value={MATCH_ME}>{t().game.matchMe}</option>
          {levels.map(({ level, name }) => (
            <option key={level} value={level}>
              {level} · {name}
            </option>
          ))}
        </select>
      </label>
      <p class="muted">
        {levels.find(({ level }) => level === chosen)?.description ?? words.matchMeMeans}
      </p>
      <details>
        <summary class="muted fine">
          {words.youPlay}{" "}
          {options.color === "random" ? words.eitherColor : t().colors[options.color]} ·{" "}
          {formatClock(options.clock)}
        </summary>
        <div class="fields">
          <OptionFields options={botOptions} />
        </div>
      </details>
    </form>
  );
}
