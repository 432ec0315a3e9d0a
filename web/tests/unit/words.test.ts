import { beforeEach, expect, test } from "vitest";
import { playerAt } from "../../src/game/state";
import {
  describeClock,
  describePause,
  describeRematchOffer,
  describeStake,
  nameOf,
} from "../../src/game/words";
import { loadLanguage } from "../../src/settings/language";

const LIVE = { initial: 300, increment: 5 };

beforeEach(() => loadLanguage("en"));

test("a bot game says that it waits for its player's other game", () => {
  const game = { paused: "other_game", clock: LIVE };
  expect(describePause(game, "black")).toBe("The clock waits until your other game is over.");
  expect(describePause({ ...game, clock: null }, null)).toBe(
    "This game waits until the player's other game is over.",
  );
});

test("only in a live game does a rematch offer depend on who is at the board", () => {
  const game = { rematch_offer: "black", present: { black: true, white: false }, clock: LIVE };
  expect(describeRematchOffer(game, "black")).toContain("has left");
  expect(describeRematchOffer({ ...game, clock: { days: 3 } }, "black")).toContain("waits a week");
});

test("a clock is spelled out", () => {
  expect(describeClock(LIVE)).toBe("5 minutes each, plus 5 seconds per move");
  expect(describeClock({ initial: 60, increment: 0 })).toBe("1 minute each");
  expect(describeClock({ days: 3 })).toBe("3 days per move");
});

test("a stake that the weekly limit has made 0 is explained", () => {
  const said = (win, loss, rating = 1500) =>
    describeStake(
      { black: { rating, win, short_win: win, loss }, white: { rating: 1500 } },
      "black",
    );
  expect(said(0, -20)).toMatch(/^A win gains 0.*weekly/);
  expect(said(20, 0)).toMatch(/^A loss costs 0.*weekly/);
  expect(said(0, -20, 2200)).toBe("Win +0, loss −20.");
});

test("only the bot of an adaptive game is called Match me", () => {
  const game = { black: { name: "Ada" }, white: { name: "Sprout", level: 2 }, strength: 240 };
  expect(["black", "white"].map((color) => nameOf(playerAt(game, color)))).toEqual([
    "Ada",
    "Match me",
  ]);
  expect(nameOf(playerAt({ ...game, strength: null }, "white"))).toBe("Sprout");
});
