import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/board";
import { opponentOf, SIZE, stonesAfter } from "../../board/cells";
import type { Scene } from "../../board/scene";
import { ChatBox } from "../../community/chat-box";
import type { Feed } from "../../game/feed";
import { botOf, canMove, colorOf, type GameState, playerAt, shownMoves } from "../../game/state";
import { nameOf } from "../../game/words";
import { me } from "../../net/session";
import type { Cell } from "../../protocol";
import { t } from "../../settings/language";
import { settings } from "../../settings/settings";
import { partOnDemand } from "../../shell/on-demand";
import type { Layer } from "../../study/overlays";
import { WheelsSwitch } from "../../wheels/switch";
import { Actions } from "./actions";
import { type Cursor, useCursor } from "./cursor";
import { Facts } from "./facts";
import { useMoveNews } from "./news";
import { PlayerCard } from "./player-card";
import { GameStatus } from "./status-line";
import { useHoldOnSurprise } from "./surprise";
import { Table } from "./table";

const UnplayedStatus = partOnDemand(async () => (await import("./event")).UnplayedStatus);

/** What the tools of a correspondence game can replace. */
export interface Parts {
  board: Omit<ComponentProps<typeof Board>, "label">;
  status: VNode;
  actions: VNode;
  /** In the board's empty corners. */
  corner?: VNode;
  /** A class for the whole table. */
  look?: string;
}

interface Props {
  feed: Feed;
  state: GameState;
  /** Moves to list and to step through, in place of the game's. */
  line?: readonly Cell[] | undefined;
  adapt?: (parts: Parts, cursor: Cursor) => Parts;
}

export function GameView({ feed, state, line, adapt }: Props): VNode {
  const { game, hint } = state;
  const own = colorOf(game, me.value);
  const played = shownMoves(state);
  const moves = line ?? played;
  useMoveNews(played, own, game.result, stonesAfter([], game.stones).size);
  const [preview, setPreview] = useState<Cell | null>(null);
  const [pointed, setPointed] = useState<Cell | null>(null);
  const [chatting, setChatting] = useState(false);
  const [bridges, setBridges] = useState<Layer>({});
  // A player is brought back to the present by each move. A spectator is left to browse.
  const cursor = useCursor(moves.length, own !== null);
  const playingPerson = own !== null && !botOf(game) && !game.result;
  useHoldOnSurprise({ moves: moves.length, ply: cursor.ply }, playingPerson && !line);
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
  const usual: Parts = {
    board: {
      scene,
      onPlay: (cell) => own && feed.press(cell, own),
      onPreview: setPreview,
      onCancel: () =>
        atPresent || game.result || !own ? feed.cancelPremove() : cursor.goTo(moves.length),
    },
    status:
      state.game.in_tournament && state.game.result?.winner === null ? (
        <UnplayedStatus game={state.game} />
      ) : (
        <GameStatus state={state} own={own} browsing={!atPresent} preview={preview} />
      ),
    actions: <Actions state={state} own={own} />,
  };
  const { board, corner, ...parts } = adapt?.(usual, cursor) ?? usual;
  const near = own ?? "black";
  return (
    <Table
      title={t().game.against(nameOf(playerAt(game, "black")), nameOf(playerAt(game, "white")))}
      moves={moves}
      cursor={cursor}
      over={game.result !== null}
      {...parts}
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
      <Board {...board} label={t().board.withStones(scene.stones.size)} summoned />
      <PlayerCard state={state} color={opponentOf(near)} own={false} place="far" />
      <PlayerCard state={state} color={near} own={own !== null} place="near" />
      {own && botOf(game) && !game.in_tournament && (
        <WheelsSwitch state={state} own={own} onDraw={setBridges} />
      )}
      {corner}
    </Table>
  );
}
