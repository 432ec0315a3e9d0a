import { expect, test } from "vitest";
import { typeKey } from "../../src/board/keys";
import { isSurprise } from "../../src/pages/game/surprise";
import { type Control, keptItsPlace } from "../../src/shell/hold";

test.each([
  ["f 6 Backspace 7", "f7"],
  ["f 6 Delete 7", "f7"],
  ["f 1 0 Backspace", "f1"],
  ["f 6 Backspace Backspace", ""],
  ["f 6 G 4", "g4"],
  ["f 6 CapsLock 7", "7"],
])("typing %s leaves the name '%s'", (keys, name) => {
  expect(keys.split(" ").reduce(typeKey, "")).toBe(name);
});

test("a new game, a takeback and a return from an earlier move are surprises, and a move is not", () => {
  expect([isSurprise(null, 0), isSurprise(null, 1), isSurprise(null, 9)]).toEqual([
    true,
    true,
    false,
  ]);
  expect(isSurprise({ moves: 5, ply: 5 }, 4)).toBe(true);
  expect(isSurprise({ moves: 5, ply: 2 }, 6)).toBe(true);
  expect(isSurprise({ moves: 5, ply: 5 }, 6)).toBe(false);
  expect(isSurprise({ moves: 5, ply: 2 }, 5)).toBe(false);
});

test("a control keeps its place unless another, or none, was under its middle", () => {
  const control = (label: string, left: number): Control => ({
    label,
    box: { left, right: left + 50, top: 0, bottom: 40 },
  });
  const before = [control("Takeback", 0), control("Resign", 50)];
  expect(keptItsPlace(control("Takeback", 5), before)).toBe(true);
  expect(keptItsPlace(control("Accept", 0), before)).toBe(false);
  expect(keptItsPlace(control("Resign", 0), before)).toBe(false);
  expect(keptItsPlace(control("Resign", 100), before)).toBe(false);
});
