import { expect, test } from "vitest";
import { actionsFor } from "../../src/pages/moderation/actions";
import { describeEntry } from "../../src/pages/moderation/words";
import { loadLanguage } from "../../src/settings/language";

const MO = { id: "m", name: "Mo", kind: "account", rating: 1500 };
const DAN = { ...MO, id: "d", name: "Dan" };
const FILE = {
  player: DAN,
  moderator: false,
  banned: false,
  muted_until_ms: null,
  refundable: 0,
  log: [],
};

test.each([
  [{}, false, "mute rename ban"],
  [{ refundable: 20 }, true, "dismiss mute rename refund ban"],
  [{ player: { ...DAN, kind: "guest" }, muted_until_ms: 1 }, false, "unmute mute ban"],
  [{ banned: true }, false, "unban rename"],
  [{ moderator: true }, true, "dismiss"],
  [{ moderator: true, player: MO }, true, ""],
])("a player with %j, reported: %s, can be given: %s", (state, reported, actions) => {
  expect(actionsFor({ ...FILE, ...state }, reported, MO.id).join(" ")).toBe(actions);
});

test.each([
  [{ action: "mute", detail: "24" }, "Mo muted Dan for 1 day."],
  [{ action: "mute", detail: "50" }, "Mo muted Dan for 50 hours."],
  [{ action: "mute", detail: "0", subject: null }, "Mo lifted the mute of a former guest."],
  [{ action: "rename", detail: "Rude" }, "Mo renamed Dan, who was called Rude."],
  [{ action: "refund", detail: "40" }, "Mo gave 40 rating points back to those who lost to Dan."],
  [{ action: "appoint", moderator: null }, "The operator made Dan a moderator."],
  [
    { action: "left", detail: "2", moderator: null },
    "A player deleted their account with 2 reports about them still open.",
  ],
  [{ action: "invented" }, 'Mo made the ruling "invented" about Dan.'],
])("the log entry %j reads: %s", async (entry, sentence) => {
  await loadLanguage("en");
  expect(describeEntry({ moderator: MO, subject: DAN, detail: "", ...entry })).toBe(sentence);
});
