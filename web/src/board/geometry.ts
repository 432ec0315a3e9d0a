/** Where cells lie on a canvas. Lengths are in CSS pixels unless they say "spacings". */

import type { Cell } from "../protocol";
import { type Coordinates, cellAt } from "./cells";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  size: number;
  /** The distance between the centres of neighbouring cells. */
  spacing: number;
  /** How far the rhombus is turned clockwise, in radians. */
  turn: number;
  /** How far the frame reaches beyond the centres of the outer cells. */
  rim: number;
  /** The centre of a1. */
  origin: Point;
}

/** In spacings. */
const RIM_WITH_COORDINATES = 1.18;
const RIM_PLAIN = 0.98;
/** Room for the frame's soft outer pixels. */
const MARGIN = 1;
const SIXTY_DEGREES = Math.PI / 3;

/** The turns that each orientation may take. Except as a diamond, Black has the top and the bottom. */
const TURNS = {
  auto: [0, SIXTY_DEGREES / 2],
  flat: [0],
  upright: [SIXTY_DEGREES / 2],
  diamond: [-SIXTY_DEGREES / 2, SIXTY_DEGREES],
  "flat diamond": [-SIXTY_DEGREES / 2],
  "upright diamond": [SIXTY_DEGREES],
};

export type Orientation = keyof typeof TURNS;

/** The layout with the largest cells that fits, centred. */
export function layOut(
  size: number,
  width: number,
  height: number,
  coordinates: boolean,
  orientation: Orientation = "auto",
): Layout {
  const rim = coordinates ? RIM_WITH_COORDINATES : RIM_PLAIN;
  const turned = (turn: number): Layout => {
    const unit: Layout = { size, spacing: 1, turn, rim, origin: { x: 0, y: 0 } };
    const long = centreOf(unit, { column: size - 1, row: size - 1 });
    const short = centreOf(unit, { column: size - 1, row: 1 - size });
    // The two diagonals bound all other centres.
    const spacingIn = (room: number, axis: keyof Point): number =>
      (room - 2 * MARGIN) / (Math.max(long[axis], Math.abs(short[axis])) + 2 * rim);
    const spacing = Math.max(0, Math.min(spacingIn(width, "x"), spacingIn(height, "y")));
    const origin = { x: (width - long.x * spacing) / 2, y: (height - long.y * spacing) / 2 };
    return { size, spacing, turn, rim: rim * spacing, origin };
  };
  return (TURNS[orientation] ?? TURNS.auto)
    .map(turned)
    .reduce((best, other) => (other.spacing > best.spacing ? other : best));
}

/** Fractions and places beyond the board are fine. */
export function centreOf({ origin, spacing, turn }: Layout, { column, row }: Coordinates): Point {
  return {
    x: origin.x + spacing * (column * Math.cos(turn) + row * Math.cos(turn + SIXTY_DEGREES)),
    y: origin.y + spacing * (column * Math.sin(turn) + row * Math.sin(turn + SIXTY_DEGREES)),
  };
}

export function cornersOf(layout: Layout, cell: Coordinates): Point[] {
  const { x, y } = centreOf(layout, cell);
  const radius = layout.spacing / Math.sqrt(3);
  return Array.from({ length: 6 }, (_, index) => {
    const angle = layout.turn + SIXTY_DEGREES * (index + 0.5);
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/** The cell that holds a point. A hexagon is exactly the points nearest to its centre. */
export function cellUnder(layout: Layout, point: Point): Cell | null {
  let nearest: Coordinates = { column: -1, row: -1 };
  let least = Number.POSITIVE_INFINITY;
  // One ring of cells beyond the board catches the points that miss it.
  for (let row = -1; row <= layout.size; row++) {
    for (let column = -1; column <= layout.size; column++) {
      const { x, y } = centreOf(layout, { column, row });
      const distance = Math.hypot(x - point.x, y - point.y);
      if (distance < least) {
        least = distance;
        nearest = { column, row };
      }
    }
  }
  const inside = (line: number): boolean => line >= 0 && line < layout.size;
  return inside(nearest.column) && inside(nearest.row) ? cellAt(nearest) : null;
}
