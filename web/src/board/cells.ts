import type { ByColor, Cell, Color } from "../protocol";

/** The side of the board on which every game is played. */
export const SIZE = 11;

const FIRST_LETTER = "a".charCodeAt(0);
const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;

/** A cell's column and row, counted from zero at the top left. */
export interface Coordinates {
  column: number;
  row: number;
}

export function columnLetter(column: number): string {
  return String.fromCharCode(FIRST_LETTER + column);
}

export function cellAt({ column, row }: Coordinates): Cell {
  return `${columnLetter(column)}${row + 1}`;
}

export function coordinatesOf(cell: Cell): Coordinates {
  return { column: cell.charCodeAt(0) - FIRST_LETTER, row: Number(cell.slice(1)) - 1 };
}

export function everyCell(size: number): Coordinates[] {
  return Array.from({ length: size * size }, (_, index) => ({
    column: index % size,
    row: Math.floor(index / size),
  }));
}

export function colorAtPly(ply: number): Color {
  return ply % 2 === 0 ? "black" : "white";
}

export function opponentOf(color: Color): Color {
  return color === "black" ? "white" : "black";
}

/** `start` is what a teaching game had on the board before its first move. */
export function stonesAfter(
  moves: readonly Cell[],
  start?: ByColor<Cell[]> | null,
): Map<Cell, Color> {
  const stones = stonesAt({ black: start?.black.join(" "), white: start?.white.join(" ") });
  for (const [ply, cell] of moves.entries()) stones.set(cell, colorAtPly(ply));
  return stones;
}

export function cellsOf(stones: ReadonlyMap<Cell, Color>, color: Color): Cell[] {
  return [...stones.keys()].filter((cell) => stones.get(cell) === color);
}

export function isOnBoard(text: string, size: number): boolean {
  const { column, row } = coordinatesOf(text);
  return /^[a-z][1-9]\d?$/.test(text) && column < size && row < size;
}

export function neighboursOf(cell: Cell, size: number): Cell[] {
  const { column, row } = coordinatesOf(cell);
  return STEPS.map(([across, down]) => cellAt({ column: column + across, row: row + down })).filter(
    (other) => isOnBoard(other, size),
  );
}

/** Stones from two lists of cells, each separated by spaces. */
export function stonesAt(lists: Partial<Record<Color, string | undefined>>): Map<Cell, Color> {
  const of = (color: Color): [Cell, Color][] =>
    (lists[color]?.match(/\S+/g) ?? []).map((cell) => [cell, color]);
  return new Map([...of("black"), ...of("white")]);
}
