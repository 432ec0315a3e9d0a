import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { PlayerLink } from "../../game/player-name";
import { type GameState, playerAt, readClock, toMove } from "../../game/state";
import { formatTime, isCorrespondence, tenthsOf } from "../../game/time";
import { useNow } from "../../game/use-now";
import { edgesOf, formatChange, formatRating, formatSpan } from "../../game/words";
import type { Color } from "../../protocol";
import { t } from "../../settings/language";
import { announce } from "../../shell/announcer";
import { playSound } from "../../shell/sound";

interface Place {
  color: Color;
  place: "near" | "far";
}

interface Props extends Place {
  state: GameState;
  own: boolean;
}

export function Seat(props: Place & { active: boolean; children: ComponentChildren }): VNode {
  return (
    <section
      class={`player-card ${props.place}${props.active ? " to-move" : ""}`}
      aria-label={t().colors[props.color]}
    >
      {props.children}
    </section>
  );
}

export function PlayerCard({ state, color, own, place }: Props): VNode {
  const { game } = state;
  const change = game.rating_change?.[color];
  const wins = game.score && game.score[color] + Number(game.result?.winner === color);
  const away = !game.result && !isCorrespondence(game.clock) && !game.present[color];
  const slowRanked = game.ranked && isCorrespondence(game.clock);
  const role = `${own ? t().game.you : t().colors[color]} · ${edgesOf(color)}`;
  // A phone has room for this only while the board is empty.
  const isNews = own && game.moves.length < 2;
  return (
    <Seat color={color} place={place} active={toMove(game) === color}>
      <span class="who">
        <PlayerLink player={playerAt(game, color)} color={color} />
        {wins !== null && (
          <b class="score" role="img" title={t().game.wins(wins)} aria-label={t().game.wins(wins)}>
            {wins}
          </b>
        )}
        <span class="rating" title={slowRanked ? t().correspondence.rating : undefined}>
          {formatRating(game[color])}{" "}
          {change !== undefined && (
            <b class={change < 0 ? "lost" : "won"}>{formatChange(change)}</b>
          )}
        </span>
      </span>
      {game.clock && <Clock state={state} color={color} own={own} />}
      <span class={away ? "role away" : isNews ? "role news" : "role"}>
        {away ? t().game.away : role}
      </span>
    </Seat>
  );
}

function Clock({ state, color, own }: Omit<Props, "place">): VNode {
  const { running, clock } = state.game;
  const { left, look } = readClock(state, color, useNow(running === color));
  const [ms, low, slow] = [left ?? 0, look === "low", isCorrespondence(clock)];
  const pressed = own && low && running === color;
  // Once as time gets low, and then at the start of each turn while it stays so.
  useEffect(() => {
    if (pressed) announce(t().game.lowTime(Math.floor(ms / 1000)));
  }, [pressed]);
  useEffect(() => {
    if (pressed) playSound("lowTime");
  }, [low]);
  return (
    <span class={`clock ${look}${slow ? " slow" : ""}`} role="timer">
      {left === null ? "–:––" : (slow ? formatSpan : formatTime)(left)}
      {low && <small>.{tenthsOf(ms)}</small>}
      {look === "uncertain" && <small>?</small>}
    </span>
  );
}
