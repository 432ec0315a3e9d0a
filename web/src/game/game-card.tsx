import type { VNode } from "preact";
import { Board } from "../board/board";
import { SIZE, stonesAfter } from "../board/cells";
import type { Game } from "../protocol";
import { useFeed } from "./feed";
import { PlayerName } from "./player-name";
import { formatClock } from "./time";
import { describeOutcome, plural } from "./words";

/** A small board that follows a game and links to it. */
export function LiveGameCard({ game }: { game: Game }): VNode {
  return <GameCard game={useFeed(game.id, true).state.value?.game ?? game} />;
}

export function GameCard({ game }: { game: Game }): VNode {
  const scene = {
    size: SIZE,
    stones: stonesAfter(game.moves),
    coordinates: false,
    last: game.moves.at(-1),
    path: game.winning_path,
  };
  return (
    <a class="game-card" href={`/game/${game.id}`}>
      <Board scene={scene} label={`Board with ${plural(game.moves.length, "stone")}`} />
      <span class="game-card-players">
        <PlayerName player={game.black} color="black" />
        <PlayerName player={game.white} color="white" />
      </span>
      <span class="game-card-facts">
        {game.result ? describeOutcome(game.result, null).headline : <span class="live">Live</span>}
        {game.ranked && " · Ranked"}
        {` · ${formatClock(game.clock)} · ${plural(game.moves.length, "move")}`}
        {game.watchers > 0 && ` · ${game.watchers} watching`}
      </span>
    </a>
  );
}
