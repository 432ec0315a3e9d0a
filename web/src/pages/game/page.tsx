import type { VNode } from "preact";
import { Board } from "../../board/board";
import { opponentOf, SIZE, stonesAfter } from "../../board/cells";
import type { Scene } from "../../board/scene";
import { type Feed, useFeed } from "../../game/feed";
import { canMove, colorOf, type GameState, shownMoves } from "../../game/state";
import { formatClock } from "../../game/time";
import { plural } from "../../game/words";
import { me } from "../../net/session";
import type { Game } from "../../protocol";
import { copyText, isLoopback, shareableUrl } from "../../shell/links";
import { notify } from "../../shell/notices";
import { DeadEnd, Loading } from "../../shell/page";
import { Actions } from "./actions";
import { useCursor } from "./cursor";
import { MoveList } from "./move-list";
import { PlayerCard } from "./player-card";
import { StatusLine } from "./status-line";

export function GamePage({ id }: { id: string }): VNode {
  const feed = useFeed(id, false);
  const [state, failure] = [feed.state.value, feed.failure.value];
  if (failure) return <DeadEnd title="Game not found">{failure.message}</DeadEnd>;
  return state ? <GameView key={id} feed={feed} state={state} /> : <Loading what="the game" />;
}

function GameView({ feed, state }: { feed: Feed; state: GameState }): VNode {
  const { game, hint } = state;
  const own = colorOf(game, me.value);
  const moves = shownMoves(state);
  // A player is brought back to the present by each move. A spectator is left to browse.
  const cursor = useCursor(moves.length, own !== null);
  const shown = moves.slice(0, cursor.ply);
  const atPresent = shown.length === moves.length;
  const scene: Scene = {
    size: SIZE,
    stones: stonesAfter(shown),
    coordinates: true,
    last: shown.at(-1),
    path: atPresent ? game.winning_path : null,
    marks: atPresent && hint ? { [hint]: "★" } : undefined,
    playAs: own && atPresent && canMove(state, own) ? own : undefined,
  };
  const near = own ?? "black";
  return (
    <main class="game">
      <h1 class="visually-hidden">
        {game.black.name} against {game.white.name}
      </h1>
      <Board
        scene={scene}
        label={`Board with ${plural(shown.length, "stone")}`}
        onPlay={(cell) => feed.play(cell)}
      />
      <PlayerCard state={state} color={opponentOf(near)} own={false} place="far" />
      <PlayerCard state={state} color={near} own={own !== null} place="near" />
      <div class="controls">
        <StatusLine state={state} own={own} browsing={!atPresent} />
        <Actions state={state} own={own} />
      </div>
      <MoveList moves={moves} cursor={cursor} finished={game.result !== null} />
      <Facts game={game} />
    </main>
  );
}

function Facts({ game }: { game: Game }): VNode {
  async function copyLink(): Promise<void> {
    const url = shareableUrl(`/game/${game.id}`);
    const caveat = isLoopback(url) ? " It works only on this computer." : "";
    notify((await copyText(url)) ? `Link copied.${caveat}` : `The link is ${url}`);
  }
  return (
    <p class="facts muted">
      <span>
        {game.ranked ? "Ranked" : "Casual"} · {formatClock(game.clock)}
        {game.watchers > 0 && ` · ${game.watchers} watching`}
      </span>
      <button type="button" class="link" onClick={copyLink}>
        Copy link
      </button>
    </p>
  );
}
