import type { VNode } from "preact";
import { PlayerLink } from "../../game/player-name";
import { type GameState, timeLeft, toMove } from "../../game/state";
import { formatTime } from "../../game/time";
import { useNow } from "../../game/use-now";
import { COLOR_NAME, EDGES, formatChange, formatRating } from "../../game/words";
import type { Color } from "../../protocol";

const LOW_TIME_MS = 20_000;

interface Props {
  state: GameState;
  color: Color;
  own: boolean;
  place: "near" | "far";
}

export function PlayerCard({ state, color, own, place }: Props): VNode {
  const { game } = state;
  const left = timeLeft(state, color, useNow(game.running === color));
  const change = game.rating_change?.[color];
  const away = !game.result && !game.present[color];
  return (
    <section
      class={`player-card ${place}${toMove(game) === color ? " to-move" : ""}`}
      aria-label={COLOR_NAME[color]}
    >
      <span class="who">
        <PlayerLink player={game[color]} color={color} />
        <span class="rating">
          {formatRating(game[color])}{" "}
          {change !== undefined && (
            <b class={change < 0 ? "lost" : "won"}>{formatChange(change)}</b>
          )}
        </span>
      </span>
      <span class={away ? "role away" : "role"}>
        {away ? "Away" : `${own ? "You" : COLOR_NAME[color]} · ${EDGES[color]}`}
      </span>
      {left !== null && (
        <span class={left < LOW_TIME_MS ? "clock low" : "clock"} role="timer">
          {formatTime(left)}
        </span>
      )}
    </section>
  );
}
