import type { PuzzleEntry, PuzzleList } from "../../protocol";

export function isSolved({ state }: PuzzleEntry): boolean {
  return state === "solved" || state === "perfect";
}

export function ofGrade({ puzzles }: PuzzleList, grade: number): PuzzleEntry[] {
  return puzzles.filter((puzzle) => puzzle.grade === grade);
}

/** The first one to solve after the entry at `index`, going round to the start. */
export function nextUnsolved(entries: PuzzleEntry[], index: number): PuzzleEntry | undefined {
  const others = [...entries.slice(index + 1), ...entries.slice(0, Math.max(0, index))];
  return others.find((entry) => !isSolved(entry));
}
