import type { PuzzleEntry, PuzzleList } from "../../protocol";

export function isSolved({ state }: Pick<PuzzleEntry, "state">): boolean {
  return state === "solved" || state === "perfect";
}

export function ofGrade({ puzzles }: PuzzleList, grade: number): PuzzleEntry[] {
  return puzzles.filter((puzzle) => puzzle.grade === grade);
}
