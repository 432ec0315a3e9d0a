import type { ClassSummary, PupilProgress } from "../protocol";

/** How many of the lessons and puzzles that are set a pupil has done. */
export function workDone(
  set: ClassSummary,
  progress: PupilProgress,
): { done: number; total: number } {
  const lessons = set.lessons.filter((lesson) => progress.lessons.includes(lesson));
  const puzzles = set.puzzles.filter((puzzle) => progress.set_puzzles_solved.includes(puzzle));
  return { done: lessons.length + puzzles.length, total: set.lessons.length + set.puzzles.length };
}
