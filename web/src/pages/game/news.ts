/** Tells the ear what the board shows: a sound, and words for a screen reader. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { colorAtPly } from "../../board/cells";
import { describeOutcome } from "../../game/words";
import type { Cell, Color, Outcome } from "../../protocol";
import { t } from "../../settings/language";
import { announce } from "../../shell/announcer";
import { playSound } from "../../shell/sound";

/** Every new move is told, also when several come at once after a lost connection. */
export function useMoveNews(
  moves: readonly Cell[],
  own: Color | null,
  result: Outcome | null,
  startingStones = 0,
): void {
  const told = useRef({ moves, result });
  useLayoutEffect(() => {
    const before = told.current;
    told.current = { moves, result };
    const parted = before.moves.findIndex((cell, ply) => moves[ply] !== cell);
    const kept = parted < 0 ? before.moves.length : parted;
    if (parted >= 0) announce(t().game.takenBack(startingStones + kept));
    for (const [index, cell] of moves.slice(kept).entries()) {
      const color = colorAtPly(kept + index);
      announce(t().board.played(color === own ? null : color, cell));
    }
    if (moves.length > kept) playSound("stone");
    if (result && !before.result) {
      const { headline, detail } = describeOutcome(result, own);
      announce(headline);
      announce(detail);
      playSound(result.winner && result.winner === (own ?? result.winner) ? "won" : "over");
    }
  });
}

/** Tells which move is on the board while someone steps through a game. */
export function useStepNews(moves: readonly Cell[], ply: number): void {
  const told = useRef({ ply, length: moves.length });
  useLayoutEffect(() => {
    const stepped = told.current.length === moves.length && told.current.ply !== ply;
    told.current = { ply, length: moves.length };
    const cell = moves[ply - 1];
    if (!stepped) return;
    announce(cell ? `${ply}. ${t().board.played(colorAtPly(ply - 1), cell)}` : t().moves.first);
  });
}
