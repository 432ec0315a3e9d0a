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
  "in $id the hints win, and every wrong first move is played out to a loss",
  (exercise) => {
    const solver = new Solver(exercise.size);
    function playOut(moves) {
      const attempt = attemptAfter(exercise, moves, solver);
      if (attempt.phase === "opponent")
        return playOut([...moves, replyTo(exercise, attempt, solver)]);
      if (attempt.phase === "learner") {
        const any = everyCell(exercise.size)
          .map(cellAt)
          .findLast((cell) => !attempt.stones.has(cell));
        return playOut([...moves, attempt.slip === null ? hintFor(exercise, moves, solver) : any]);
      }
      return [attempt.phase, attempt.slip];
    }
    expect(playOut([])).toEqual(["solved", null]);
    for (const cell of everyCell(exercise.size).map(cellAt)) {
      if (stonesAt(exercise).has(cell) || answersOf(exercise).includes(cell)) continue;
      expect(playOut([cell])).toEqual(["lost", 0]);
    }
  },
  60_000,
);
