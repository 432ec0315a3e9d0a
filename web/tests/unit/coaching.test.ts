import { expect, test } from "vitest";
import english from "../../locales/en/reasons.ftl";
import { cellAt, everyCell, neighboursOf, stonesAt } from "../../src/board/cells";
import { hintArea } from "../../src/pages/puzzles/hint-area";
import { betterMoves, drawReason } from "../../src/pages/review/mistake";
import { attackedBy, bridgesOf } from "../../src/wheels/bridges";

function bridges(lists, color = "black") {
  return bridgesOf(stonesAt(lists), color, 11).map(
    ({ from, to, cells }) => `${[from, to].sort().join("-")} ${cells.join(" ")}`,
  );
}

test("a bridge joins two stones, or a stone and an edge of its own colour", () => {
  expect(bridges({ black: "f6 g4" })).toEqual(["f6-g4 f5 g5"]);
  expect(bridges({ black: "f2 b6" })).toEqual(["f2-top f1 g1"]);
  expect(bridges({ white: "f2 b6" }, "white")).toEqual(["b6-left a6 a7"]);
  expect(bridges({ black: "k2 a10" })).toEqual([]);
});

test("a bridge is left out once it is entered, or its ends are joined by stones", () => {
  expect(bridges({ black: "f6 g4", white: "f5" })).toEqual([]);
  expect(bridges({ black: "f6 g4 g6 h5 h4" })).toEqual([]);
  expect(bridges({ black: "f2 e2 e1" })).toEqual([]);
});

test("an attack is answered in the bridge's other cell", () => {
  const stones = stonesAt({ black: "f6 g4 c10", white: "g5 b11 a1" });
  const answers = (last) => attackedBy(last, stones, "black", 11).map(({ answer }) => answer);
  expect(["g5", "b11", "a1", "f6"].map(answers)).toEqual([["f5"], ["c11"], [], []]);
});

test("a hint's area has seven cells, holds the answer, and is not centred on it", () => {
  for (const answer of everyCell(5).map(cellAt)) {
    for (let seed = 0; seed < 6; seed++) {
      const area = hintArea(answer, new Map(), 5, seed);
      expect(area).toHaveLength(7);
      expect(area).toContain(answer);
      expect(area).not.toEqual([answer, ...neighboursOf(answer, 5)].sort());
    }
  }
});

function mistake(kind, key, cells, stones = []) {
  return { mover: "black", played: "a1", better: "f6", reason: { kind, key, cells, stones } };
}

test("any cell that stops a threat is a better move", () => {
  expect(betterMoves(mistake("threat", "f6", ["f6", "g6"]))).toEqual(["f6", "g6"]);
  expect(betterMoves(mistake("win", "f6", ["f6", "g6"]))).toEqual(["f6"]);
});

test("what the opponent can do is drawn after the played move, and the rest before it", () => {
  const after = Object.keys(english.reasons).filter((kind) =>
    drawReason(mistake(kind, "f6", []), new Map()).stones.has("a1"),
  );
  expect(after).toEqual(["ladder", "loss", "their_edge", "their_link"]);
});

test("a connection is drawn through its own cells to its owner's edge", () => {
  const before = stonesAt({ white: "c6" });
  const { links, ghosts } = drawReason(mistake("their_edge", "b6", ["a6", "a7"], ["c6"]), before);
  expect(links.map(({ from, to }) => `${from}-${to}`)).toEqual(["b6-c6", "b6-a7", "a7-left"]);
  expect(ghosts.get("b6")).toBe("white");
});

test("a reason speaks to the reader, and names anyone else", () => {
  const facts = { played: "a1", key: "f6", cells: "e6, f6 or g6" };
  expect(english.reasons.threat({ ...facts, mover: null, other: "Ada" })).toBe(
    "Only e6, f6 or g6 could have stopped Ada's threat to win.",
  );
  expect(english.reasons.loss({ ...facts, mover: "Ada", other: null })).toBe(
    "After a1, you can force a win, starting at f6.",
  );
});
