import type { Cell, Color } from "../protocol";

/** The side of the board on which every game is played. */
export const SIZE = 11;

const FIRST_LETTER = "a".charCodeAt(0);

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

export function stonesAfter(moves: readonly Cell[]): Map<Cell, Color> {
  return new Map(moves.map((cell, ply) => [cell, colorAtPly(ply)]));
}
