import { expect, test } from "vitest";
import { queryOf } from "../../src/archive/filters";
import { lineToReview, locate, openingOf } from "../../src/study/line";
import { marksOf, nextLabel, toggleMark } from "../../src/study/marks";
import { emptyStudy, makeMainLine, playMove, removeBranch } from "../../src/study/tree";

/** "Bf6" is a move, and "+a1" a black setup stone. The study is at its last node. */
function studyOf(text, size = 11) {
  const study = emptyStudy(size);
  for (const [parent, word] of text.split(" ").entries()) {
    const [color, action] = [word[0] === "W" ? "white" : "black", word.slice(1)];
    study.record.nodes.push(
      word[0] === "+"
        ? { parent, setup: [{ cell: action, stone: color }] }
        : { parent, setup: [], play: { color, action } },
    );
  }
  return { ...study, node: study.record.nodes.length - 1 };
}

function marked(properties) {
  const study = emptyStudy(11);
  study.record.nodes[0].properties = properties;
  return study;
}

test("marks are read as cells, letter pairs, ranges and capitals", () => {
  const { shapes, labels } = marksOf(
    marked({ TR: ["F6", "cb", "z9"], SQ: ["b2:a1"], LB: ["KK:a:b", "e5"] }),
  );
  expect(Object.fromEntries(shapes)).toEqual({
    ...{ f6: "TR", c2: "TR" },
    ...{ a1: "SQ", b1: "SQ", a2: "SQ", b2: "SQ" },
  });
  expect([...labels]).toEqual([["k11", "a:b"]]);
});

test("a mark replaces only its own cell's, and a second press removes it", () => {
  const before = marked({ SQ: ["a1:a3", "??"], LB: ["ff:x"], GN: ["Final"] });
  const after = toggleMark(toggleMark(before, "a2", "LB", "A"), "f6", "LB", "B");
  expect(after.record.nodes[0].properties).toEqual({
    SQ: ["a1", "a3", "??"],
    LB: ["a2:A"],
    GN: ["Final"],
  });
  const twice = toggleMark(toggleMark(emptyStudy(11), "a1", "CR"), "a1", "CR");
  expect(twice).toEqual(emptyStudy(11));
});

test("labels count on from a letter or a number", () => {
  const marks = marksOf(marked({ LB: ["a1:A", "a2:B", "a3:9", "a4:?"] }));
  expect(["", "9", "?", "x"].map((typed) => nextLabel(marks, typed))).toEqual([
    "C",
    "10",
    "?",
    "x",
  ]);
});

test.each([
  ["Bc2 Wswap-sides Wf6 Bd7 Wresign", "", "", "c2 f6 d7", [1, 3, 4]],
  ["Bc2 Wswap-pieces Bf6 Wd7", "", "b3", "f6 d7", [3, 4]],
  ["Wf6 Bd7 We5", "", "f6", "d7 e5", [2, 3]],
  ["Bf6 Wd7 Bpass We5 Bc3", "f6", "d7 e5", "c3", [5]],
  ["Bf6 Wd7 +a1 Bc3", "f6 a1", "d7", "c3", [3]],
  ["Bf6 Wd7 Bpass", "", "", "f6 d7", [1, 2]],
])("%s is reviewed from its last regular run", (text, black, white, moves, numbers) => {
  const reviewed = lineToReview({ ...studyOf(text), node: 0 });
  const { line } = reviewed;
  expect([line.black, line.white, line.moves].map((cells) => cells.join(" "))).toEqual([
    black,
    white,
    moves,
  ]);
  expect(reviewed.numbers).toEqual(numbers);
});

test("a review stops at a win, and needs a move", () => {
  const won = lineToReview(studyOf("Ba1 Wb1 Ba2 Wb2", 2));
  expect([won.line.moves, won.winner]).toEqual([["a1", "b1", "a2"], "black"]);
  expect(lineToReview(studyOf("+a1 Wf6"))).toBeUndefined();
});

test("a reviewed line is found again after the tree is reordered, until it is cut", () => {
  const study = studyOf("Bf6 Wd7 Be5");
  const reviewed = lineToReview(study);
  const varied = makeMainLine(playMove({ ...study, node: 1 }, "white", "a1"));
  expect(locate(reviewed, varied.record)).toEqual([0, 1, 3, 4]);
  expect(locate(reviewed, removeBranch(study).record)).toBeUndefined();
});

test.each([
  ["Bf6 Wswap-sides Wd7", 11, ["f6", "d7"]],
  ["Bf6", 13, "size"],
  ["Bc2 Wswap-pieces", 11, "swap"],
  ["+a1 Bf6", 11, "setup"],
  ["Wf6", 11, "setup"],
])("the explorer takes %s on size %i as %j", (text, size, opening) => {
  expect(openingOf(studyOf(text, size))).toEqual(opening);
});

test("a search keeps the filters that are set, and tidies its moves", () => {
  expect(queryOf({ moves: "F6 d7e10", kind: "", player: " Zoë ", other: "x" })).toBe(
    "player=Zo%C3%AB&moves=f6,d7,e10",
  );
});
