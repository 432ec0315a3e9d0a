import type { VNode } from "preact";
import { Board } from "../board/board";
import { SIZE, stonesAfter } from "../board/cells";
import type { Game } from "../protocol";
import { t } from "../settings/language";
import { useFeed } from "./feed";
import { PlayerName } from "./player-name";
import { playerAt } from "./state";
import { describeOutcome, formatClock } from "./words";

/** A small board that follows a game and links to it. */
export function LiveGameCard({ game }: { game: Game }): VNode {
  return <GameCard game={useFeed(game.id, true).state.value?.game ?? game} />;
}

export function GameCard({ game, query = "" }: { game: Game; query?: string }): VNode {
  const words = t().game;
  const scene = {
    size: SIZE,
    stones: stonesAfter(game.moves, game.stones),
    coordinates: false,
    last: game.moves.at(-1),
    path: game.winning_path,
  };
  return (
    <a class="game-card" href={`/game/${game.id}${query}`}>
      <Board scene={scene} label={t().board.withStones(scene.stones.size)} />
      <span class="game-card-players">
        <PlayerName player={playerAt(game, "black")} color="black" />
        <PlayerName player={playerAt(game, "white")} color="white" />
      </span>
      <span class="game-card-facts">
        {game.result ? (
          describeOutcome(game.result, null).headline
        ) : (
          <span class="live">{words.live}</span>
        )}
        {game.ranked && ` · ${words.ranked}`}
        {` · ${formatClock(game.clock)} · ${words.moveCount(game.moves.length)}`}
        {game.watchers > 0 && ` · ${words.watching(game.watchers)}`}
      </span>
    </a>
  );
}
