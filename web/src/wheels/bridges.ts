/** Finds a player's bridges, between two stones or from a stone to its edge. */

import { cellAt, everyCell, neighboursOf } from "../board/cells";
import { edgeAt, routesFrom } from "../board/routes";
import type { Edge } from "../board/scene";
import type { Cell, Color } from "../protocol";

type Stones = ReadonlyMap<Cell, Color>;

export interface Bridge {
  from: Cell;
  to: Cell | Edge;
  /** The two empty cells between its ends. */
  cells: [Cell, Cell];
}

/** Leaves out those whose ends are joined by stones already. */
export function bridgesOf(stones: Stones, color: Color, size: number): Bridge[] {
  const isOwn = (cell: Cell): boolean => stones.get(cell) === color;
  function reachOf(stone: Cell): (Cell | Edge)[] {
    const chain = [...routesFrom(stone, isOwn, size).keys()];
    return chain.flatMap((cell) => [cell, edgeAt(cell, color, size) ?? cell]);
  }
  function across(one: Cell, other: Cell): Bridge[] {
    const ends = neighboursOf(one, size).filter((end) => neighboursOf(other, size).includes(end));
    const edge = edgeAt(one, color, size);
    const [from, to = edge === edgeAt(other, color, size) ? edge : undefined] = ends;
    if (!from || !to || !ends.every(isOwn)) return [];
    const beyond = ends.length === 2 ? reachOf(to) : [to];
    const isJoined = reachOf(from).some((place) => beyond.includes(place));
    return isJoined ? [] : [{ from, to, cells: [one, other] }];
  }
  const empty = everyCell(size)
    .map(cellAt)
    .filter((cell) => !stones.has(cell));
  return empty.flatMap((one) =>
    neighboursOf(one, size)
      .filter((other) => one < other && !stones.has(other))
      .flatMap((other) => across(one, other)),
  );
}

/** The bridges that the opponent's stone on `last` has entered, each with the cell that saves it. */
export function attackedBy(
  last: Cell,
  stones: Stones,
  color: Color,
  size: number,
): (Bridge & { answer: Cell })[] {
  if (stones.get(last) === color) return [];
  const before = new Map([...stones].filter(([cell]) => cell !== last));
  return bridgesOf(before, color, size)
    .filter(({ cells }) => cells.includes(last))
    .map((bridge) => ({ ...bridge, answer: bridge.cells[bridge.cells[0] === last ? 1 : 0] }));
}
