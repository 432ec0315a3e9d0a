import { expect, test } from "vitest";
import { cellAt, everyCell, stonesAt } from "../../src/board/cells";
import {
  answersOf,
  attemptAfter,
  EXERCISES,
  hintFor,
  replyTo,
} from "../../src/pages/learn/exercise";
import { Solver } from "../../src/pages/learn/solver";

const TO_WIN = EXERCISES.filter(({ goal }) => goal === "win");

// The engine's solver checks the same lists, so the two solvers check each other.
test.each(TO_WIN)(
  "the course's solver finds the listed answers of $id",
  (exercise) => {
    const found = new Solver(exercise.size).winningMoves(stonesAt(exercise), exercise.player);
    expect(found.sort()).toEqual(answersOf(exercise).sort());
  },
  60_000,
);

test.each(TO_WIN)(
  "in $id the hints win, and every wrong first move is refuted",
  (exercise) => {
    const solver = new Solver(exercise.size);
    function phaseAfter(moves, followHints) {
      const attempt = attemptAfter(exercise, moves, solver);
      const next =
        attempt.phase === "opponent"
          ? replyTo(exercise, attempt, solver)
          : attempt.phase === "learner" && followHints && hintFor(exercise, moves, solver);
      return next ? phaseAfter([...moves, next], followHints) : attempt.phase;
    }
    expect(phaseAfter([], true)).toBe("solved");
    for (const cell of everyCell(exercise.size).map(cellAt)) {
      if (stonesAt(exercise).has(cell) || answersOf(exercise).includes(cell)) continue;
      expect(phaseAfter([cell], false)).toBe("slipped");
    }
  },
  60_000,
);
