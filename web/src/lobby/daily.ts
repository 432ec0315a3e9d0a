import type { PuzzleState, PuzzlesToday } from "../protocol";

function isSolved(state: PuzzleState): boolean {
  return state === "solved" || state === "perfect";
}

/** The easy puzzle comes first, for someone who has solved neither of the day's two. */
export function dailyPuzzle(today: PuzzlesToday): { id: number; solved: boolean } {
  const solved = isSolved(today.daily_state) || isSolved(today.easy_daily_state);
  return { id: solved ? today.daily : today.easy_daily, solved };
}

export function duePuzzles({ own }: PuzzlesToday): number[] {
  return own.filter(({ due_in_ms }) => due_in_ms === 0).map(({ id }) => id);
}
