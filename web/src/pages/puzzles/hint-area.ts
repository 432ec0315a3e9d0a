import { neighboursOf } from "../../board/cells";
import { routesFrom } from "../../board/routes";
import type { Cell, Color } from "../../protocol";

const CELLS = 7;

/** The empty cells nearest to a neighbour of the answer. `seed` chooses that neighbour. */
export function hintArea(
  answer: Cell,
  stones: ReadonlyMap<Cell, Color>,
  size: number,
  seed: number,
): Cell[] {
  const around = neighboursOf(answer, size);
  const inner = around.filter((cell) => neighboursOf(cell, size).length === 6);
  const centres = inner.length > 0 ? inner : around;
  const centre = centres[seed % centres.length] ?? answer;
  const nearest = [...routesFrom(centre, () => true, size).keys()];
  return nearest
    .filter((cell) => !stones.has(cell))
    .slice(0, CELLS)
    .sort();
}
