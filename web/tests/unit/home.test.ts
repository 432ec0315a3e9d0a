import { expect, test, vi } from "vitest";
import { dailyPuzzle, duePuzzles } from "../../src/lobby/daily";
import { featuredGame } from "../../src/lobby/featured";
import { inviteTerms } from "../../src/lobby/terms";

test("nobody is featured while they may lose to a bot, or after they have", () => {
  const game = (white, winner) => ({
    black: { kind: "guest" },
    white: { kind: white },
    result: winner ? { winner } : null,
  });
  const [underWay, lost, won, ofPeople] = [
    game("bot"),
    game("bot", "white"),
    game("bot", "black"),
    game("guest"),
  ];
  expect(featuredGame({ live: [underWay], finished: [lost] })).toBeUndefined();
  expect(featuredGame({ live: [underWay], finished: [lost, won] })).toBe(won);
  expect(featuredGame({ live: [underWay, ofPeople], finished: [won] })).toBe(ofPeople);
});

test("a ranked invite drops the choices that it cannot have", () => {
  const chosen = { color: "black", clock: { days: 3 }, private: true, position: { black: ["f6"] } };
  expect(inviteTerms(chosen, false)).toBe(chosen);
  expect(inviteTerms(chosen, true)).toEqual({
    ranked: true,
    color: "random",
    private: false,
    clock: { days: 3 },
  });
  expect(inviteTerms({ ...chosen, clock: null }, true).clock).toEqual({
    initial: 600,
    increment: 10,
  });
});

test("the day's easy puzzle is offered first, and only own puzzles that are due", () => {
  const own = [0, 5000, null].map((due_in_ms, id) => ({ id, due_in_ms }));
  const today = { daily: 1, daily_state: "new", easy_daily: 2, easy_daily_state: "tried", own };
  expect(dailyPuzzle(today)).toEqual({ id: 2, solved: false });
  expect(dailyPuzzle({ ...today, easy_daily_state: "perfect" })).toEqual({ id: 1, solved: true });
  expect(duePuzzles(today)).toEqual([0]);
});

test("settings stored before the board had its options still load", async () => {
  vi.stubGlobal("localStorage", { getItem: () => '{"theme":"dark","sound":false}' });
  const { settings } = await import("../../src/settings/settings");
  expect(settings.value).toMatchObject({
    theme: "dark",
    sound: false,
    orientation: "auto",
    coordinates: true,
  });
  vi.unstubAllGlobals();
});
