import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { botOptions } from "../lobby/options";
import { inFlight, request } from "../lobby/requests";
import { site } from "../net/session";
import type { Cell, Color } from "../protocol";
import { t, translateLevel } from "../settings/language";

interface Props {
  moves: Cell[];
  /** The side that the person takes. */
  color: Color;
  /** The level to offer, if not the one last played. */
  level?: number | undefined;
  primary: boolean;
  children: string;
}

/** Starts an untimed game against a bot from a position. */
export function PlayOn({ moves, color, primary, children, ...props }: Props): VNode {
  const [level, setLevel] = useState(props.level ?? botOptions.value.level);
  return (
    <div class="play-on">
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        disabled={inFlight.value !== null}
        onClick={() => request({ type: "play_bot", level, color, clock: null, moves })}
      >
        {children}
      </button>
      <select
        aria-label={t().home.level}
        value={level}
        onChange={({ currentTarget }) => setLevel(Number(currentTarget.value))}
      >
        {site.value?.levels.map((bot) => (
          <option key={bot.level} value={bot.level}>
            {bot.level} · {translateLevel(bot.level)?.name ?? bot.name}
          </option>
        ))}
      </select>
    </div>
  );
}
