/** Holds the page's input when another person's doing puts a different board under the pointer. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { hold } from "../../shell/hold";

/** How many moves a game has, and how many of them are on the board. */
export interface View {
  moves: number;
  ply: number;
}

/** One more stone on the present position is what a player expects. `before` is null at first. */
export function isSurprise(before: View | null, moves: number): boolean {
  if (!before) return moves < 2;
  return moves < before.moves || (moves > before.moves && before.ply < before.moves);
}

export function useHoldOnSurprise(view: View, playingPerson: boolean): void {
  const before = useRef<View | null>(null);
  useLayoutEffect(() => {
    if (playingPerson && isSurprise(before.current, view.moves)) {
      hold(document.querySelector(".game"));
    }
    before.current = view;
  });
}
