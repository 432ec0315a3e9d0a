import { beforeEach, expect, test } from "vitest";
import { describePause, describeRematchOffer } from "../../src/game/words";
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
