/** Ways across a board from a cell to another, or to an edge. */

import type { Cell, Color } from "../protocol";
import { coordinatesOf, neighboursOf } from "./cells";
import type { Edge } from "./scene";

/** The edge of this colour that a cell lies on. */
export function edgeAt(cell: Cell, color: Color, size: number): Edge | undefined {
  const { column, row } = coordinatesOf(cell);
  const line = color === "black" ? row : column;
  if (line === 0) return color === "black" ? "top" : "left";
  if (line === size - 1) return color === "black" ? "bottom" : "right";
  return undefined;
}

/** A shortest route to each cell that can be reached through open ones, the nearest first. */
export function routesFrom(
  start: Cell,
  isOpen: (cell: Cell) => boolean,
  size: number,
): Map<Cell, Cell[]> {
  const routes = new Map([[start, [start]]]);
  for (const [cell, route] of routes) {
    for (const next of neighboursOf(cell, size)) {
      if (!routes.has(next) && isOpen(next)) routes.set(next, [...route, next]);
    }
  }
  return routes;
}
