/** An exercise as pure functions of the moves made in it. The engine's tests check the answers. */

import { cellAt, everyCell, opponentOf, stonesAt } from "../../board/cells";
import { winningPath } from "../../board/winning-path";
import type { Cell, Color } from "../../protocol";
import type { Words } from "../../settings/language";
import exercises from "./exercises.json";
import type { Solver } from "./solver";

/** Lists of cells are separated by spaces. */
export interface Exercise {
  id: keyof Words["learn"]["exercises"];
  /** To win against best play, to press every neighbour, or to fill the board until someone wins. */
  goal: "win" | "touch" | "fill";
  size: number;
  /** The learner, who moves first. */
  player: Color;
  black: string;
  white: string;
  last?: Cell;
  marks?: string;
  /** Marked once the first answer has been played. */
  revealed?: string;
  /** Every right first move. The first is the one that the lesson is about. */
  answers: string;
}

export const EXERCISES = exercises as Exercise[];

export interface Attempt {
  stones: Map<Cell, Color>;
  path: Cell[] | null;
  /** After "slipped", the opponent has replied and can no longer be stopped. */
  phase: "learner" | "opponent" | "slipped" | "solved";
}

export function attemptAfter(exercise: Exercise, moves: readonly Cell[], solver: Solver): Attempt {
  const { goal, size, player } = exercise;
  const stones = stonesAt(exercise);
  for (const [ply, cell] of moves.entries()) {
    stones.set(cell, goal === "touch" || ply % 2 === 0 ? player : opponentOf(player));
  }
  const own = winningPath(stones, player, size);
  const path = own ?? winningPath(stones, opponentOf(player), size);
  const phase = (): Attempt["phase"] => {
    if (goal === "touch") return moves.length < answersOf(exercise).length ? "learner" : "solved";
    if (goal === "fill" ? path : own) return "solved";
    if (moves.length % 2 === 1) return "opponent";
    const lost = goal === "win" && moves.length > 0 && solver.winner(stones, player) !== player;
    return lost ? "slipped" : "learner";
  };
  return { stones, path, phase: phase() };
}

export function answersOf({ answers }: Exercise): Cell[] {
  return answers.match(/\S+/g) ?? [];
}

export function replyTo(exercise: Exercise, { stones }: Attempt, solver: Solver): Cell {
  const { goal, size, player } = exercise;
  const opponent = opponentOf(player);
  if (goal === "win") return solver.bestMove(stones, opponent);
  const empty = everyCell(size)
    .map(cellAt)
    .filter((cell) => !stones.has(cell));
  const harmless = (cell: Cell): boolean =>
    !winningPath(new Map(stones).set(cell, opponent), opponent, size);
  return empty.find(harmless) ?? empty[0] ?? "";
}

export function hintFor(
  exercise: Exercise,
  moves: readonly Cell[],
  solver: Solver,
): Cell | undefined {
  if (exercise.goal === "win" && moves.length > 0) {
    return solver.bestMove(attemptAfter(exercise, moves, solver).stones, exercise.player);
  }
  return answersOf(exercise).find((cell) => !moves.includes(cell));
}
