/** A tree of conditional moves as its lines. Each starts with the opponent's move and ends with an answer. */

import type { Cell } from "../protocol";

export type Line = readonly Cell[];

export const MOST_LINES = 100;
export const LONGEST_LINE = 40;

/** How many moves two lines have in common before they part. */
export function sharedLength(a: Line, b: Line): number {
  const parted = a.findIndex((cell, ply) => cell !== b[ply]);
  return parted < 0 ? a.length : parted;
}

export function startsWith(line: Line, start: Line): boolean {
  return sharedLength(start, line) === start.length;
}

export function holds(lines: readonly Line[], line: Line): boolean {
  return lines.some((other) => startsWith(other, line));
}

/** The lines that `line` would replace, because they answer the same moves differently. */
export function conflicts(lines: readonly Line[], line: Line): Line[] {
  return lines.filter((other) => sharedLength(other, line) % 2 === 1);
}

/** Sorted, so that the branches of a line are next to it. */
export function withLine(lines: readonly Line[], line: Line): readonly Line[] {
  if (holds(lines, line)) return lines;
  const replaced = conflicts(lines, line);
  const kept = lines.filter((other) => !replaced.includes(other) && !startsWith(line, other));
  return [...kept, line].sort((a, b) => a.join().localeCompare(b.join(), "en", { numeric: true }));
}

export function withoutLine(lines: readonly Line[], line: Line): readonly Line[] {
  return lines.filter((other) => other.join() !== line.join());
}
