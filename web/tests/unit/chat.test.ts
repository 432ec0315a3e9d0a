import { expect, test } from "vitest";
import { excessBefore, findCells } from "../../src/community/chat-text";

test.each([
  ["Why not E5, or (f6/g7)? k11... a12 l1 af6", ["e5", "f6", "g7", "k11"]],
  ["https://example.org/h2/a1.png", []],
  ["see example.org/h2?b=c3 and me@a1.net, then d4.", ["d4"]],
  ["http://10.0.0.1/h2", []],
  ["下f6吧，看https://example.org/h2和g7", ["f6", "g7"]],
])("'%s' names the cells %j", (line, cells) => {
  const parts = findCells(line);
  expect(parts.flatMap(({ cell }) => cell ?? [])).toEqual(cells);
  expect(parts.map(({ text }) => text).join("")).toBe(line);
});

test("a line holds 300 code points, and what goes beyond is cut before the caret", () => {
  expect(excessBefore(600, "😀".repeat(300))).toBe(0);
  expect(excessBefore(604, "😀".repeat(302))).toBe(4);
  expect(excessBefore(2, `ab${"😀".repeat(299)}`)).toBe(1);
});
