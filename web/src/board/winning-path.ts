import type { Cell, Color } from "../protocol";
import { coordinatesOf, neighboursOf } from "./cells";

/**
 * A shortest chain of `color` from its top or left edge to the other, or null. This is for boards
 * that no server sees: in a real game the server's ruling counts.
 */
export function winningPath(
  stones: ReadonlyMap<Cell, Color>,
  color: Color,
  size: number,
): Cell[] | null {
  const lineOf = (cell: Cell): number => coordinatesOf(cell)[color === "black" ? "row" : "column"];
  const paths = new Map<Cell, Cell[]>();
  for (const [cell, owner] of stones) {
    if (owner === color && lineOf(cell) === 0) paths.set(cell, [cell]);
  }
  // A Map is walked in the order of insertion, so it is its own breadth-first queue.
  for (const [cell, path] of paths) {
    if (lineOf(cell) === size - 1) return path;
    for (const next of neighboursOf(cell, size)) {
      if (stones.get(next) === color && !paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return null;
}
