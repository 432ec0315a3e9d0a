import { beforeEach, expect, test, vi } from "vitest";
import { isShownAt, withItem } from "../../src/inbox/items";
import { describeItem } from "../../src/inbox/kinds";
import type { InboxItem } from "../../src/protocol";
import { loadLanguage } from "../../src/settings/language";

const BO = { id: "b", name: "Bo", kind: "account", rating: 1500 };

const item = (fields: object): InboxItem =>
  ({ id: 1, at_ms: 0, read: false, from: BO, ...fields }) as InboxItem;
const ended = (
  winner: string | null,
  reason: string,
  rating_change: number | null = null,
): InboxItem =>
  item({
    kind: "game_ended",
    game: "g",
    color: "black",
    result: { winner, reason },
    rating_change,
  });
const ruling = (action: string, fields = {}): InboxItem =>
  item({ kind: "ruling", from: null, action, reason: "", until_ms: null, ...fields });
const event = (what: string, place: number | null = null): InboxItem =>
  item({ kind: "tournament", tournament: "t", name: "Cy", what, place });

vi.stubGlobal("navigator", { language: "en-GB" });
beforeEach(() => loadLanguage("en"));

const ITEMS: [InboxItem, string, string][] = [
  [
    ended("black", "resignation", 14),
    "won against Bo, who resigned. Your rating rose by 14",
    "/game/g",
  ],
  [ended("white", "timeout", -1), "you ran out of time. Your rating fell by 1 point.", "/game/g"],
  [ended("black", "connection", 0), "Your rating did not change.", "/game/g"],
  [ended(null, "aborted"), "Your game against Bo was cancelled.", "/game/g"],
  [ruling("mute", { until_ms: new Date(2031, 0, 8, 9, 30).getTime() }), "until 8 Jan 2031", "/me"],
  [ruling("mute"), "lifted your mute", "/me"],
  [ruling("ban", { reason: "Spam" }), "under way. The reason: Spam", "/me"],
  [ruling("rename", { name: "Cy" }), "changed your name to Cy.", "/me"],
  [ruling("refund", { points: 26 }), "gave you back 26 rating points", "/me"],
  [ruling("appoint"), "made a moderator", "/moderation"],
  [ruling("invented"), "made a ruling about you", "/me"],
  [item({ kind: "chat", game: "g", from: null }), "Someone wrote", "/game/g"],
  [item({ kind: "challenge_declined", code: "c" }), "Bo declined your challenge.", "/player/Bo"],
  [event("missed"), "You missed a game in “Cy”.", "/tournament/t"],
  [event("finished", 2), "“Cy” is over. You finished in place 2.", "/tournament/t"],
];

test.each(ITEMS)(
  "item %# reads as a sentence in each language, and has a link",
  async (news, text, href) => {
    expect(describeItem(news)).toEqual({ text: expect.stringContaining(text), href });
    await loadLanguage("zh-Hans");
    expect(describeItem(news)?.text.replace(/Bo|Cy|Spam/, "")).not.toMatch(/[a-z]/);
  },
);

test("a kind from a newer server is skipped", () => {
  expect(describeItem(item({ kind: "invented" }))).toBeUndefined();
});

test("a repeat takes the place of its game's earlier item, and rulings add up", () => {
  const chat = (id: number, game: string): InboxItem => item({ id, kind: "chat", game });
  const arrivals = [
    chat(1, "g"),
    chat(2, "h"),
    ruling("ban", { id: 3 }),
    chat(4, "g"),
    ruling("unban", { id: 5 }),
  ];
  const unread = [...arrivals, ruling("unban", { id: 5 }), { ...chat(6, "h"), read: true }].reduce(
    withItem,
    [],
  );
  expect(unread.map(({ id }) => id)).toEqual([5, 4, 3]);
});

test("an item needs no toast on the page that tells of it", () => {
  const [chat, declined] = [
    item({ kind: "chat", game: "g" }),
    item({ kind: "challenge_declined", code: "c" }),
  ];
  const paths = [
    "/",
    "/game",
    "/game/g",
    "/game/g/review",
    "/game/h",
    "/invite/c",
    "/invite/d",
    "/tournament/t",
    "/tournament/u",
    "/inbox",
  ];
  const showing = (news: InboxItem): string[] => paths.filter((path) => isShownAt(path, news));
  expect(showing(chat)).toEqual(["/game/g", "/game/g/review", "/inbox"]);
  expect(showing(declined)).toEqual(["/invite/c", "/inbox"]);
  expect(showing(event("missed"))).toEqual(["/tournament/t", "/inbox"]);
  expect(showing(ruling("ban"))).toEqual(["/inbox"]);
});
