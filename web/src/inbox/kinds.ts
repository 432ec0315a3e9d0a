/** Each kind of inbox item, as a sentence and a link. A new kind needs one entry in `KINDS`. */

import { formatDate, nameOf } from "../game/words";
import type { InboxItem } from "../protocol";
import { textsFrom } from "../settings/language";
import type { Texts } from "../texts";

export const inboxTexts = textsFrom<"inbox">(
  import.meta.glob("/locales/*/inbox.ftl", { import: "default" }),
);

export interface Description {
  text: string;
  href: string;
}

type Kind = InboxItem["kind"];
type ItemOf<Name extends Kind> = InboxItem & { kind: Name };
/** `name` is that of the other player. */
type Describe<Item> = (item: Item, name: string, words: Texts["inbox"]) => Description;

const KINDS: { [Name in Kind]: Describe<ItemOf<Name>> | null } = {
  game_ended: ({ game, color, result: { winner, reason }, rating_change }, name, words) => {
    const ending =
      !winner || reason === "aborted"
        ? words.aborted(name)
        : words[winner === color ? "won" : "lost"][reason](name);
    const rated = (rating_change ?? 0) < 0 ? words.ratingFell : words.ratingRose;
    const text = rating_change === null ? ending : rated(ending, Math.abs(rating_change));
    return { text, href: `/game/${game}` };
  },
  ruling: (ruling, _, words) => {
    const text = describeRuling(ruling, words.rulings);
    return {
      text: ruling.reason ? words.because(text, ruling.reason) : text,
      href: ruling.action === "appoint" ? "/moderation" : "/me",
    };
  },
  takeback_asked: ({ game }, name, words) => ({
    text: words.takeback(name),
    href: `/game/${game}`,
  }),
  chat: ({ game }, name, words) => ({ text: words.chat(name), href: `/game/${game}` }),
  rematch_offered: ({ game }, name, words) => ({
    text: words.rematch(name),
    href: `/game/${game}`,
  }),
  challenge_declined: ({ from }, name, words) => ({
    text: words.declined(name),
    href: from && from.kind !== "guest" ? `/player/${encodeURIComponent(from.name)}` : "/friends",
  }),
  tournament: ({ tournament, name, what, place }, _, words) => ({
    text: words.tournament[what](name, place),
    href: `/tournament/${tournament}`,
  }),
  work_set: (_item, _name, words) => ({ text: words.workSet, href: "/class" }),
  // These two are only pushed and mailed. On the site they have reminders of their own.
  turn: null,
  challenged: null,
};

/** Undefined for a kind that is not shown, such as one from a newer server. */
export function describeItem(item: InboxItem): Description | undefined {
  const words = inboxTexts();
  const describe = KINDS[item.kind] as Describe<InboxItem> | null | undefined;
  return describe?.(item, item.from ? nameOf(item.from) : words.someone, words);
}

function describeRuling(
  { action, until_ms, name, points }: ItemOf<"ruling">,
  words: Texts["inbox"]["rulings"],
): string {
  switch (action) {
    case "mute":
      return until_ms === null ? words.unmute : words.mute(formatDate(until_ms, "short"));
    case "rename":
      return words.rename(name ?? "");
    case "refund":
      return words.refund(points ?? 0);
    case "ban":
    case "unban":
    case "appoint":
    case "demote":
      return words[action];
    default:
      return words.other;
  }
}
