import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/board";
import { opponentOf, SIZE, stonesAfter } from "../../board/cells";
import type { Scene } from "../../board/scene";
import { ChatBox } from "../../community/chat-box";
import { type Feed, useFeed } from "../../game/feed";
import { botOf, canMove, colorOf, type GameState, playerAt, shownMoves } from "../../game/state";
import { isCorrespondence } from "../../game/time";
import { describeClock, formatClock, nameOf } from "../../game/words";
import { connection, me } from "../../net/session";
import type { Cell, Game } from "../../protocol";
import { explain, t } from "../../settings/language";
import { settings } from "../../settings/settings";
import { copyText, isLoopback, shareableUrl } from "../../shell/links";
import { notify } from "../../shell/notices";
import { partOnDemand } from "../../shell/on-demand";
import { DeadEnd, Loading } from "../../shell/page";
import type { Layer } from "../../study/overlays";
import { WheelsSwitch } from "../../wheels/switch";
import { Actions } from "./actions";
import { useCursor } from "./cursor";
import { useMoveNews } from "./news";
import { PlayerCard } from "./player-card";
import { GameStatus } from "./status-line";
import { useHoldOnSurprise } from "./surprise";
import { Table } from "./table";

const EventLine = partOnDemand(async () => (await import("./event")).EventLine);

export function GamePage({ id }: { id: string }): VNode {
  const feed = useFeed(id, false);
  const [state, failure] = [feed.state.value, feed.failure.value];
  if (failure) return <DeadEnd title={t().game.notFound}>{explain(failure)}</DeadEnd>;
  if (state) {
    return (
      <>
        {state.game.in_tournament && (
          <nav class="event-strip" aria-label={t().game.tournament}>
            <EventLine key={id} game={state.game} />
          </nav>
        )}
        <GameView key={id} feed={feed} state={state} />
      </>
    );
  }
  const away = connection.state.value === "reconnecting";
  return <Loading problem={away ? t().shell.unreachable : undefined} />;
}

function GameView({ feed, state }: { feed: Feed; state: GameState }): VNode {
  const { game, hint } = state;
  const own = colorOf(game, me.value);
  const moves = shownMoves(state);
  useMoveNews(moves, own, game.result, stonesAfter([], game.stones).size);
  const [preview, setPreview] = useState<Cell | null>(null);
  const [pointed, setPointed] = useState<Cell | null>(null);
  const [chatting, setChatting] = useState(false);
  const [bridges, setBridges] = useState<Layer>({});
  // A player is brought back to the present by each move. A spectator is left to browse.
  const cursor = useCursor(moves.length, own !== null);
  const playingPerson = own !== null && !botOf(game) && !game.result;
  useHoldOnSurprise({ moves: moves.length, ply: cursor.ply }, playingPerson);
  const shown = moves.slice(0, cursor.ply);
  const atPresent = shown.length === moves.length;
  const takesMoves = atPresent && !game.result && (canMove(state, own) || settings.value.premoves);
  const scene: Scene = {
    ...(atPresent && bridges),
    size: SIZE,
    stones: stonesAfter(shown, game.stones),
    coordinates: true,
    last: shown.at(-1),
    path: atPresent ? game.winning_path : null,
    marks: { ...(pointed && { [pointed]: "" }), ...(atPresent && hint && { [hint]: "★" }) },
    premove: atPresent ? state.premove?.cell : undefined,
    playAs: own && takesMoves ? own : undefined,
  };
  const near = own ?? "black";
  return (
    <Table
      title={t().game.against(nameOf(playerAt(game, "black")), nameOf(playerAt(game, "white")))}
      moves={moves}
      cursor={cursor}
      over={game.result !== null}
      status={<GameStatus state={state} own={own} browsing={!atPresent} preview={preview} />}
      actions={<Actions state={state} own={own} />}
      facts={<Facts game={game} />}
      chat={
        !(own && botOf(game)) && (
          <ChatBox
            game={game}
            playing={own !== null}
            open={chatting}
            onToggle={setChatting}
            onPoint={setPointed}
          />
        )
      }
      chatting={chatting}
    >
      <Board
        scene={scene}
        label={t().board.withStones(scene.stones.size)}
        summoned
        onPlay={(cell) => own && feed.press(cell, own)}
        onPreview={setPreview}
        onCancel={() =>
          atPresent || game.result || !own ? feed.cancelPremove() : cursor.goTo(moves.length)
        }
      />
      <PlayerCard state={state} color={opponentOf(near)} own={false} place="far" />
      <PlayerCard state={state} color={near} own={own !== null} place="near" />
      {own && botOf(game) && !game.in_tournament && (
        <WheelsSwitch state={state} own={own} onDraw={setBridges} />
      )}
    </Table>
  );
}

function Facts({ game }: { game: Game }): VNode {
  const words = t().game;
  const { ranked } = isCorrespondence(game.clock) ? t().correspondence : words;
  const [sheet, setSheet] = useState<VNode | null>(null);
  function openExport(): void {
    import("../../study/export-sheet").then(
      ({ GameExport }) => setSheet(<GameExport game={game} onClose={() => setSheet(null)} />),
      () => notify(t().shell.unreachable),
    );
  }
  async function copyLink(): Promise<void> {
    const url = shareableUrl(`/game/${game.id}`);
    const copied = isLoopback(url) ? words.linkCopiedLocal : words.linkCopied;
    notify((await copyText(url)) ? copied : words.linkIs(url));
  }
  return (
    <>
      <span title={describeClock(game.clock)}>
        {game.ranked ? ranked : words[game.private ? "private" : "casual"]} ·{" "}
        {formatClock(game.clock)}
        {game.watchers > 0 && ` · ${words.watching(game.watchers)}`}
      </span>
      <button type="button" class="link" onClick={copyLink}>
        {words.copyLink}
      </button>
      <button type="button" class="link" onClick={openExport}>
        {t().actions.export}
      </button>
      {sheet}
    </>
  );
}
