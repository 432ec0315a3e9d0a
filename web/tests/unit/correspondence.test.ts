import { expect, test } from "vitest";
import { conflicts, withLine, withoutLine } from "../../src/correspondence/lines";
import { movesOf, stepOf } from "../../src/correspondence/trial";

const line = (text) => text.match(/\S+/g) ?? [];
const lines = (text) => text.split(",").map(line);

test.each([
  ["another move of the opponent's is a branch", "d7 e5", "c3 d4", "c3 d4, d7 e5", 0],
  ["so is one further down", "d7 e5 a1 a2", "d7 e5 b1 b2", "d7 e5 a1 a2, d7 e5 b1 b2", 0],
  ["a longer line takes the place of its start", "d7 e5", "d7 e5 a1 a2", "d7 e5 a1 a2", 0],
  ["the start of a line adds nothing", "d7 e5 a1 a2", "d7 e5", "d7 e5 a1 a2", 0],
  [
    "another answer replaces all that follows the old one",
    "c3 d4, d7 e5 a1 a2, d7 e5 b1 b2",
    "d7 e6",
    "c3 d4, d7 e6",
    2,
  ],
])("%s", (_, before, added, after, replaced) => {
  expect(withLine(lines(before), line(added))).toEqual(lines(after));
  expect(conflicts(lines(before), line(added))).toHaveLength(replaced);
});

test("removing a line leaves its siblings", () => {
  expect(withoutLine(lines("d7 e5 a1 a2, d7 e5 b1 b2"), line("d7 e5 a1 a2"))).toEqual(
    lines("d7 e5 b1 b2"),
  );
});

test("tried moves outlast the opponent's move, and a trial with none follows the game", () => {
  const played = line("f6 d7");
  for (const trial of lines("f6 d7 e5, f6 c3 d4")) expect(movesOf(trial, played)).toBe(trial);
  for (const trial of lines(", f6, f6 d7")) expect(movesOf(trial, played)).toBe(played);
});

test.each([
  ["", "black", "earlier"],
  ["g5 d7 e5", "black", "earlier"],
  ["f6", "black", "theirs"],
  ["f6 d7", "black", "answer"],
  ["f6 d7 e6", "black", "savable"],
  ["f6 d7 e5", "black", "saved"],
  [`f6 ${"a1 ".repeat(42)}`, "black", "tooLong"],
  ["f6", "white", "explore"],
  ["f6 d7 e5", "white", "playable"],
])("after f6, trying '%s' as %s is at the step %s", (shown, own, step) => {
  expect(stepOf(line(shown), ["f6"], own, lines("d7 e5 a1 a2"))).toBe(step);
});
