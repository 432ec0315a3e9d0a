import { expect, test } from "vitest";
import { tellStory } from "../../src/pages/review/story";
import type { Color } from "../../src/protocol";

/** From Black's chances in each position. The engine marks the `decisive` ply, and would have played otherwise. */
function told(
  chances: number[],
  loser: Color | null,
  decisive: number,
  others: number[] = [],
): string {
  const steps = chances.map((percent) => ({ black_chance: percent / 100, line: ["k11"] }));
  const turning_points = [...others, decisive]
    .sort()
    .map((ply) => ({ ply, loss: 0, decisive: ply === decisive }));
  const moves = chances.slice(1).map((_, ply) => `a${ply + 1}`);
  const { moments, summary } = tellStory({ steps, turning_points, done: true }, moves, loser);
  return [...moments.map(({ ply, kind }) => `${ply} ${kind}`), summary ?? []].flat().join(", ");
}

test("the losing move is the one after which the loser never led again", () => {
  expect(told([80, 30, 70, 20, 20, 0], "black", 2, [0, 1])).toBe(
    "0 turningPoint, 1 turningPoint, 2 lost",
  );
});

test("a fall that leaves the player ahead is not where it was lost", () => {
  expect(told([76, 68, 62, 60, 52, 40, 40, 37, 0], "black", 0)).toBe("4 lost");
  expect(told([76, 68, 40, 38, 0], "black", 0)).toBe("0 costliest, slipped");
});

test("a blunder in an open game counts for more than a slip across the middle", () => {
  expect(told([53, 47, 45, 3, 0], "black", 2)).toBe("2 lost");
});

test("a player who was never ahead is told so", () => {
  expect(told([85, 85, 92, 94, 100], "white", 1)).toBe("1 costliest, neverAhead");
  expect(told([70, 65, 73, 73, 100], "white", 3)).toBe("3 lost, neverAhead");
});

test("someone who gave up while ahead lost by no move", () => {
  expect(told([80, 55, 75, 70], "black", 0)).toBe("0 turningPoint, notBehind");
});
