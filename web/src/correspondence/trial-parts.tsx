/** The board, the status and the buttons while moves are tried. None of them can send a move. */

import { colorAtPly, opponentOf, SIZE } from "../board/cells";
import { winningPath } from "../board/winning-path";
import { canMove, type GameState, shownMoves } from "../game/state";
import type { Cursor } from "../pages/game/cursor";
import { Tool } from "../pages/game/tool";
import type { Parts } from "../pages/game/view";
import type { Cell, Color } from "../protocol";
import { formatList } from "../settings/formats";
import { t } from "../settings/language";
import { announce } from "../shell/announcer";
import { Icon } from "../shell/icon";
import { type Line, sharedLength } from "./lines";
import { ToolStatus } from "./status";
import { toolTexts } from "./texts";
import { continuation, stepOf } from "./trial";
import type { StoredLines } from "./use-lines";

/** The most moves of the game that are pointed out when a trial leaves it: one, and its answer. */
const RECENT = 2;

interface Trial {
  state: GameState;
  own: Color;
  /** From the start of the game. */
  moves: Line;
  cursor: Cursor;
  stored: StoredLines;
  onChange: (moves: Line) => void;
  /** The player wants to make the first of the tried moves in the game. */
  onChoose: (cell: Cell) => void;
}

export function trialParts({ board }: Parts, trial: Trial): Parts {
  const { state, own, moves, cursor, stored, onChange, onChoose } = trial;
  const words = toolTexts().trial;
  const [played, shown] = [shownMoves(state), moves.slice(0, cursor.ply)];
  const fork = sharedLength(shown, played);
  const [tried, line] = [shown.slice(fork), continuation(shown, played) ?? []];
  const [step, ownTurn] = [stepOf(shown, played, own, stored.lines), canMove(state, own)];
  const missed = tried.length > 0 && played.length - fork <= RECENT ? played.slice(fork) : [];
  const mover = colorAtPly(shown.length);
  const path = winningPath(board.scene.stones, opponentOf(mover), SIZE);

  function place(cell: Cell): void {
    if (cell === moves[cursor.ply]) {
      cursor.goTo(cursor.ply + 1);
    } else {
      onChange([...shown, cell]);
      announce(`${words.title}: ${t().colors[mover]} ${cell}`);
    }
  }

  function detail(): string {
    if (state.game.takeback_asked_by === opponentOf(own)) return t().status.wantsTakeback;
    if (missed.length > 0) return words.wentOn(formatList(missed));
    return path ? t().result.connection(opponentOf(mover), opponentOf(mover)) : words.steps[step];
  }

  const [first] = line;
  const canSave = step === "savable" && stored.open && !stored.busy;
  const finish = (
    <button
      type="button"
      class="button tool finish"
      disabled={!(ownTurn ? first : canSave)}
      onClick={() => (ownTurn && first ? onChoose(first) : stored.add(line))}
    >
      <Icon name={ownTurn ? "play" : "check"} />
      {ownTurn
        ? first
          ? words.play(first)
          : words.playFirst
        : words[step === "saved" ? "saved" : "save"]}
    </button>
  );

  return {
    look: "trying",
    board: {
      scene: {
        ...board.scene,
        labels: Object.fromEntries(tried.map((cell, index) => [cell, `${index + 1}`])),
        marks: { ...board.scene.marks, ...Object.fromEntries(missed.map((cell) => [cell, ""])) },
        path,
        premove: undefined,
        playAs: path ? undefined : mover,
      },
      instant: true,
      onPlay: place,
    },
    status: <ToolStatus headline={words.title} detail={detail()} ownTurn={ownTurn} />,
    actions: (
      <>
        <Tool
          icon="undo"
          disabled={tried.length === 0}
          onClick={() => onChange(shown.slice(0, -1))}
        >
          {words.undo}
        </Tool>
        <Tool
          icon="first"
          disabled={step !== "earlier" && moves.join() === played.join()}
          onClick={() => onChange([])}
        >
          {words.reset}
        </Tool>
        {finish}
      </>
    ),
  };
}
