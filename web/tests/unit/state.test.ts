import { expect, test } from "vitest";
import {
  advance,
  choose,
  countdown,
  fromSnapshot,
  readClock,
  settlePremove,
  timeLeft,
} from "../../src/game/state";
import { formatTime } from "../../src/game/time";
import { formatClock } from "../../src/game/words";
import { loadLanguage } from "../../src/settings/language";

await loadLanguage("en");

const at = (monotonic, wall = monotonic) => ({ monotonic, wall });
const remaining_ms = { black: 60_000, white: 50_000 };
const game = { id: "g", seq: 2, moves: ["f6", "d7"], result: null, remaining_ms, running: "black" };
const start = fromSnapshot(null, game, at(0));
const moved = (seq) => ({
  type: "moved",
  game: "g",
  seq,
  cell: "e5",
  remaining_ms,
  running: "white",
});

test("an event is applied once, and one that skips another is a gap", () => {
  const next = advance({ ...start, pending: "e5" }, moved(3), at(5));
  expect([next.game.moves, next.pending]).toEqual([["f6", "d7", "e5"], null]);
  expect(advance(next, moved(3), at(9))).toBe(next);
  expect(advance(next, moved(5), at(9))).toBe("gap");
  expect(advance(next, { type: "heartbeat", games: { g: 3 } }, at(9))).toBe(next);
  expect(advance(next, { type: "heartbeat", games: { g: 4 } }, at(9))).toBe("gap");
});

test("a pending move outlives a snapshot only if nothing has happened since", () => {
  const waiting = { ...start, pending: "e5" };
  expect(fromSnapshot(waiting, game, at(1)).pending).toBe("e5");
  expect(fromSnapshot(waiting, { ...game, seq: 5 }, at(1)).pending).toBeNull();
});

test("a premove is played for its own ply, or dropped", () => {
  const ahead = choose(start, "c3", "white");
  const snapshot = (seq, moves) =>
    settlePremove(fromSnapshot(ahead, { ...game, seq, moves: moves.split(" ") }, at(1)));
  const fate = ({ pending, premove }) => [pending, premove?.cell];
  expect(fate(settlePremove(ahead))).toEqual([null, "c3"]);
  expect(fate(settlePremove(advance(ahead, moved(3), at(1))))).toEqual(["c3", undefined]);
  expect(fate(snapshot(3, "f6 d7 e5"))).toEqual(["c3", undefined]);
  // Its cell was taken; another tab played its ply; the moves before it were taken back.
  for (const [seq, moves] of [
    [3, "f6 d7 c3"],
    [5, "f6 d7 e5 a1 a2"],
    [5, "f6 d7 e5"],
  ]) {
    expect(fate(snapshot(seq, moves))).toEqual([null, undefined]);
  }
  expect(choose(ahead, "c3", "white").premove).toBeNull();
});

test("a premove can follow a move that is still on its way", () => {
  const both = choose(choose(start, "e5", "black"), "c3", "black");
  expect([both.pending, both.premove]).toEqual(["e5", { cell: "c3", ply: 4 }]);
});

test("a hint for an earlier position is dropped", () => {
  const hint = (seq) => advance(start, { type: "hint", game: "g", seq, cell: "c3" }, at(0)).hint;
  expect([hint(1), hint(2)]).toEqual([null, "c3"]);
});

test("a clock counts time that the device slept, and ignores its date being set back", () => {
  expect(timeLeft(start, "black", at(1_000, 41_000))).toBe(19_000);
  expect(timeLeft(start, "black", at(1_000, -3_600_000))).toBe(59_000);
  expect(timeLeft(start, "black", at(90_000))).toBe(0);
  expect(timeLeft(start, "white", at(90_000))).toBe(50_000);
});

test("with no word from the server a running clock is uncertain, and never shows a flag", () => {
  const timed = fromSnapshot(null, { ...game, clock: { initial: 60, increment: 0 } }, at(0));
  const cutOff = { ...timed, outdated: true };
  expect(readClock(timed, "black", at(50_000))).toEqual({ left: 10_000, look: "low" });
  expect(readClock(cutOff, "black", at(50_000))).toEqual({ left: 10_000, look: "uncertain" });
  expect(readClock(cutOff, "black", at(90_000))).toEqual({ left: null, look: "uncertain" });
  expect(readClock(cutOff, "white", at(90_000))).toEqual({ left: 50_000, look: "plain" });
  expect(fromSnapshot(cutOff, game, at(90_000)).outdated).toBe(false);
});

test("a clock rounds down and a countdown rounds up", () => {
  expect([59_999, 3_600_000, -5].map(formatTime)).toEqual(["0:59", "1:00:00", "0:00"]);
  expect([29_001, 30_000].map((ms) => countdown(start, 30_000, at(ms)))).toEqual([1, 0]);
  expect(formatClock({ initial: 90, increment: 1 })).toBe("1.5 min + 1 s");
});
