import { expect, test, vi } from "vitest";
import { formatSeconds } from "../../src/settings/formats";
import { loadLanguage } from "../../src/settings/language";
import { FIRST_DRAFT, suggestedStart, toRequest } from "../../src/tournament/draft";
import { phaseOf, situationOf } from "../../src/tournament/phase";
import { bracket, inPages, markOf, meetings, podium } from "../../src/tournament/tables";
import { describePhase, nameRound, remarkOn } from "../../src/tournament/words";

vi.stubGlobal("navigator", { language: "en-GB" });

const [A, B, C] = ["a", "b", "c"].map((id) => ({ id, name: id, kind: "account", rating: 1500 }));
const event = (fields = {}) => ({
  format: "swiss",
  clock: { initial: 300, increment: 5 },
  state: "running",
  round: 2,
  planned_rounds: 3,
  entrants: 5,
  held: false,
  starts_at_ms: null,
  ends_at_ms: null,
  next_round_at_ms: null,
  ...fields,
});
const game = (fields = {}) => ({
  round: 2,
  board: 1,
  leg: 1,
  black: A,
  white: B,
  game: null,
  on_board: false,
  decided_by: null,
  winner: null,
  ...fields,
});
const won = (winner, fields = {}) => game({ decided_by: "play", winner, ...fields });
const BYE = { white: null, decided_by: "bye", winner: "black" };

test.each([
  [{ state: "open" }, "by_hand"],
  [{ state: "open", starts_at_ms: 2000 }, "scheduled", 2000],
  [{ state: "open", starts_at_ms: 2000, held: true }, "start_held"],
  [{ state: "open", starts_at_ms: 500, entrants: 1 }, "too_few"],
  [{}, "playing"],
  [{ held: true }, "playing_held"],
  [{ next_round_at_ms: 3000 }, "pause", 3000],
  [{ next_round_at_ms: 3000, held: true }, "pause_held"],
  [{ format: "arena", ends_at_ms: 4000 }, "arena", 4000],
  [{ format: "arena", ends_at_ms: 1000 }, "last_games"],
  [{ state: "finished" }, "ended_early"],
  [{ state: "finished", round: 3 }, "finished"],
])("an event with %j is in the phase %s", (fields, phase, until?) => {
  expect(phaseOf(event(fields), 1000)).toEqual({ phase, until });
});

test.each([
  ["play", {}, game({ game: "g" }), "paused"],
  ["removed", {}, game({ game: "g" }), "removed"],
  ["wooden_board", {}, game({ game: "g", on_board: true })],
  ["game_waits", {}, game()],
  ["next_leg", {}, game({ leg: 2 })],
  ["absent", {}, won("white"), "absent"],
  ["withdrawn", {}, won("white"), "paused"],
  ["late", {}, null],
  ["late", {}, won("black", { round: 1 })],
  ["too_late", { round: 3 }, null],
  ["bye", {}, game(BYE)],
  ["free_round", { format: "round_robin" }, game(BYE)],
  ["won_by_forfeit", {}, won("black", { decided_by: "forfeit" })],
  ["nobody_scored", {}, won(null)],
  ["seeking", { format: "arena" }, won("black")],
  ["knocked_out", { format: "knockout" }, won("white"), "absent"],
  ["lost", { format: "knockout", double: true }, won("white")],
  ["placed", { state: "finished" }, won("white")],
])(
  "case %# leaves the player in the situation %s",
  (situation, fields, pairing, status = "active") => {
    expect(situationOf(event(fields), { player: A, place: 1, status, pairing })).toBe(situation);
  },
);

test("a cross-table shows each game from both sides, and a bye from neither", () => {
  const between = meetings([
    won("black"),
    won("black", { black: B, white: A, decided_by: "forfeit" }),
    game({ white: C }),
    game({ ...BYE, black: B }),
  ]);
  const cell = (a, b) =>
    between(a, b)
      .map((game) => markOf(game, a))
      .join("");
  expect([cell("a", "b"), cell("b", "a"), cell("c", "a"), cell("b", "c")]).toEqual([
    "1−",
    "0+",
    "…",
    "",
  ]);
});

test("a bracket moves a player on only when their whole match is decided", () => {
  const first = [
    game({ ...BYE, round: 1 }),
    won("black", { round: 1, board: 2, black: B, white: C }),
  ];
  const second = { round: 1, board: 2, leg: 2, black: C, white: B };
  const finalists = (...more) =>
    bracket([...first, ...more], 2)[1][0].sides.map(({ player }) => player?.id);
  expect(finalists(game(second))).toEqual(["a", undefined]);
  expect(finalists(won("black", second))).toEqual(["a", undefined]);
  expect(finalists(won("white", second))).toEqual(["a", "b"]);
  expect(finalists(won("white", second), game({ black: B, white: A }))).toEqual(["a", "b"]);
});

test("players who are level share a step of the podium", () => {
  const steps = podium([1, 1, 3, 3, 5].map((place) => ({ place })));
  expect(steps.map(({ place, lines }) => [place, lines.length])).toEqual([
    [1, 2],
    [3, 2],
  ]);
});

test("pages hold every row once", () => {
  expect([inPages([1, 2, 3], 2), inPages([], 2)]).toEqual([[[1, 2], [3]], []]);
});

test("the form never sends settings that conflict", () => {
  const all = { ...FIRST_DRAFT, ranked: true, drawn_opening: true, weekly: true, rounds: 4 };
  const sent = (changes) => toRequest({ ...all, ...changes }, "Europe/Paris");
  expect(sent({})).toMatchObject({ guests: false, drawn_opening: false, weekly: false, rounds: 4 });
  expect(sent({ clock: { days: 3 } })).toMatchObject({ ranked: false, guests: true });
  expect(sent({ format: "arena", clock: { days: 3 } })).toMatchObject({
    clock: FIRST_DRAFT.clock,
    rounds: undefined,
  });
  expect(sent({ start: "2031-01-08T19:30" })).toMatchObject({
    starts_at_ms: new Date(2031, 0, 8, 19, 30).getTime(),
    weekly: true,
    time_zone: "Europe/Paris",
  });
});

test("the suggested start is a full hour that leaves time to join", () => {
  expect(suggestedStart(new Date(2031, 0, 8, 18, 10))).toBe("2031-01-08T19:00");
  expect(suggestedStart(new Date(2031, 0, 31, 22, 50))).toBe("2031-02-01T00:00");
});

test("rounds, countdowns and unusual results are put into words", async () => {
  await loadLanguage("en");
  const knockout = event({ format: "knockout", planned_rounds: 4 });
  expect([1, 3, 4].map((round) => nameRound(knockout, round))).toEqual([
    "Round 1 of 4",
    "Semi-finals",
    "Final",
  ]);
  expect(describePhase(event({ next_round_at_ms: 60_000 }), 500)).toMatchObject({
    headline: "Round 3 of 3 in",
    countdown: "1:00",
  });
  expect([0, 90, 120, 86_400].map(formatSeconds)).toEqual([
    "0 seconds",
    "90 seconds",
    "2 minutes",
    "1 day",
  ]);
  const remarks = [game(), game(BYE), won(null, { decided_by: "forfeit" }), won("black")];
  expect(remarks.map((pairing) => remarkOn(pairing, event()))).toEqual([
    "Waits for a player in another game",
    "Bye, 1 point",
    "Neither player came",
    null,
  ]);
});
