/** An exercise as pure functions of the moves made in it. The engine's tests check the answers. */

import { cellAt, everyCell, opponentOf, stonesAt } from "../../board/cells";
import { winningPath } from "../../board/winning-path";
import type { Cell, Color, PuzzleTheme } from "../../protocol";
import type { Prose } from "../../settings/prose";
import exercises from "./exercises.json";
import type { Solver } from "./solver";

/** Lists of cells are separated by spaces. */
export interface Exercise {
  id: keyof Prose["learn"]["exercises"];
  /** The lessons of the second part have one, and lead to its puzzles. */
  theme?: PuzzleTheme;
  /**
   * To win against best play, to pick one winning move on a board that is too large for the page's
   * solver, to press every neighbour, or to fill the board until someone wins.
   */
  goal: "win" | "pick" | "touch" | "fill";
  size: number;
  /** The learner, who moves first. */
  player: Color;
  black: string;
  white: string;
  last?: Cell;
  marks?: string;
  /** Whether `marks` are an edge template, which the engine's tests then prove. */
  template?: boolean;
  /** Marked once the first answer has been played. */
  revealed?: string;
  /** Every right first move. The first is the one that the lesson is about. */
  answers: string;
}

export const EXERCISES = exercises as Exercise[];

export interface Attempt {
  stones: Map<Cell, Color>;
  path: Cell[] | null;
  winner: Color | null;
  /** Whose turn it is, until the exercise is solved or lost. */
  phase: "learner" | "opponent" | "lost" | "solved";
  /** The ply of the move that gave the win away, once the opponent has replied. Play goes on. */
  slip: number | null;
}

export function attemptAfter(exercise: Exercise, moves: readonly Cell[], solver: Solver): Attempt {
  const { goal, size, player } = exercise;
  const stones = stonesAt(exercise);
  let slip: number | null = null;
  for (const [ply, cell] of moves.entries()) {
    stones.set(cell, goal === "touch" || ply % 2 === 0 ? player : opponentOf(player));
    if (
      goal === "win" &&
      ply % 2 === 1 &&
      slip === null &&
      solver.winner(stones, player) !== player
    ) {
      slip = ply - 1;
    }
  }
  const own = winningPath(stones, player, size);
  const path = own ?? winningPath(stones, opponentOf(player), size);
  const phase = (): Attempt["phase"] => {
    if (goal === "touch") return moves.length < answersOf(exercise).length ? "learner" : "solved";
    if (goal === "pick") return moves.length === 0 ? "learner" : "solved";
    if (path) return own || goal === "fill" ? "solved" : "lost";
    return moves.length % 2 === 1 ? "opponent" : "learner";
  };
  return {
    stones,
    path,
    winner: path && (own ? player : opponentOf(player)),
    phase: phase(),
    slip,
  };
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
