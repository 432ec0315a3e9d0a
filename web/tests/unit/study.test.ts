import { expect, test } from "vitest";
import type { Color, RecordNode } from "../../src/protocol";
import { BadLink, linkTo, readOwnLink, studyFrom } from "../../src/study/link";
import {
  emptyStudy,
  endOfLine,
  makeMainLine,
  neighbourVariation,
  playMove,
  removeBranch,
  type Study,
  setStone,
  setTurn,
  situationOf,
} from "../../src/study/tree";

function play(study: Study, cells: string): Study {
  const next = (now: Study, cell: string): Study => playMove(now, situationOf(now).turn, cell);
  return cells.split(" ").reduce(next, study);
}

/** One line of an imported record, at its end. */
function imported(moves: string): Study {
  const line = moves.split(", ").map((move, parent): RecordNode => {
    const [color, action] = move.split(" ") as [Color, string];
    return { parent, setup: [], play: { color, action } };
  });
  const { record } = emptyStudy(11);
  return { record: { ...record, nodes: [...record.nodes, ...line] }, node: line.length };
}

function shown(study: Study): string {
  const { size, stones, turn } = situationOf(study);
  return [size, ...[...stones].map(([cell, color]) => color[0] + cell).sort(), turn].join(" ");
}

const mainLine = ({ record }: Study): string =>
  shown({ record, node: endOfLine({ record, node: 0 }) });

test("another move makes a variation, which can be reached, promoted and deleted", () => {
  const first = play(emptyStudy(5), "a1 b1 c1");
  const second = play({ ...first, node: 1 }, "b2 c2");
  expect(play({ ...second, node: 0 }, "a1 b1").record).toBe(second.record);
  expect([mainLine(second), shown(second)]).toEqual(["5 ba1 bc1 wb1 white", "5 ba1 bc2 wb2 white"]);
  expect(shown({ ...second, node: neighbourVariation(second, -1) })).toBe("5 ba1 wb1 black");
  expect(neighbourVariation(second, 1)).toBe(second.node);

  const promoted = makeMainLine(second);
  expect([mainLine(promoted), shown(promoted)]).toEqual([shown(second), shown(second)]);
  const pruned = removeBranch({ ...promoted, node: 2 });
  expect([mainLine(pruned), shown(pruned)]).toEqual([shown(first), "5 ba1 white"]);
});

test("setup stones never go under moves that are already there", () => {
  const game = play(emptyStudy(5), "a1 b1");
  const set = setStone(setStone({ ...game, node: 0 }, "a1", "white"), "c3", "black");
  expect([mainLine(set), shown(set)]).toEqual([shown(game), "5 bc3 wa1 black"]);
  expect(set.record.nodes).toHaveLength(4);
});

test("swaps, passes and resignations give the position that the server reads", () => {
  expect(shown(imported("black c2, white swap-pieces"))).toBe("11 wb3 black");
  expect(shown(imported("black c2, white swap-sides"))).toBe("11 bc2 white");
  expect(shown(imported("black c2, white pass"))).toBe("11 bc2 black");
  const playedOn = play(imported("black c2, white resign"), "f6");
  expect(playedOn.record.nodes.at(-1)).toMatchObject({ parent: 1, play: { color: "white" } });
});

test("the link to any node gives its position again", () => {
  const mixed = imported("black c2, white swap-pieces, black f6, black g7, white a1, black resign");
  const edited = play(setTurn(setStone({ ...mixed, node: 4 }, "f6", null), "black"), "k11 k10");
  for (const { record } of [edited, makeMainLine(edited), play(emptyStudy(19), "s19 a1")]) {
    for (const node of record.nodes.keys()) {
      const link = linkTo({ record, node });
      expect(shown(studyFrom(link.slice("/study".length))), link).toBe(shown({ record, node }));
    }
  }
  const game = play(emptyStudy(9), "e5 d7");
  expect(linkTo({ ...game, node: 1 })).toBe("/study#size=9&moves=e5d7&at=1");
});

test("a link may go on after a win, as a record may", () => {
  expect(shown(studyFrom("#size=2&moves=a1b1a2b2"))).toBe("2 ba1 ba2 wb1 wb2 black");
});

test("edits keep the SGF properties that the site does not use", () => {
  const { record } = emptyStudy(5);
  const properties = { GN: ["The final"] };
  const named = { record: { ...record, nodes: [{ setup: [], properties }] }, node: 0 };
  const game = play(setTurn(setStone(named, "c3", "black"), "white"), "a1 b1");
  const edited = removeBranch(makeMainLine(play({ ...game, node: 1 }, "b2 c2")));
  expect(edited.record.nodes[0]?.properties).toEqual(properties);
});

test.each([
  [" https://hex.test/game/ab12\n", { game: "ab12" }],
  ["hex.test:8080/game/ab12/review?from=chat", { game: "ab12" }],
  ["http://hex.test/study#moves=f6", { hash: "#moves=f6" }],
  ["https://hexworld.org/board/#11,c2f6", {}],
  ["(;GM[11]SO[https://hex.test/game/ab12];B[a1])", {}],
])("pasting %j leads to %j of this site", (text, goal) => {
  expect(readOwnLink(text)).toEqual(goal);
});

test("a damaged link is refused by the part that is wrong", () => {
  for (const [hash, part] of Object.entries({
    "#size=20": "size=20",
    "#moves=a1l1": "l1",
    "#black=a1&moves=a1": "a1",
    "#moves=a1b": "b",
    "#moves=a1&at=2": "at=2",
    "#turn=red": "turn=red",
    "#move=a1": "move=a1",
  })) {
    expect(() => studyFrom(hash)).toThrow(new BadLink(part));
  }
});
