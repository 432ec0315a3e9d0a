/** A player's state and the log, in the current language. */

import { formatDate, nameOf } from "../../game/words";
import type { LogEntry, PlayerState } from "../../protocol";
import { formatSeconds } from "../../settings/formats";
import { textsFrom } from "../../settings/language";

export const moderationTexts = textsFrom<"moderation">(
  import.meta.glob("/locales/*/moderation.ftl", { import: "default" }),
);

export function describeState({ banned, muted_until_ms, moderator }: PlayerState): string {
  const words = moderationTexts().state;
  const facts = [
    banned && words.banned,
    muted_until_ms !== null && words.muted(formatDate(muted_until_ms, "short")),
    moderator && words.moderator,
  ];
  return facts.filter(Boolean).join(" ") || words.free;
}

export function describeEntry({ moderator, subject, action, detail }: LogEntry): string {
  const { entries, operator, formerGuest } = moderationTexts();
  const [by, name] = [
    moderator ? nameOf(moderator) : operator,
    subject ? nameOf(subject) : formerGuest,
  ];
  const number = Number(detail);
  switch (action) {
    case "mute":
      return number > 0
        ? entries.mute(by, name, formatSeconds(3600 * number))
        : entries.unmute(by, name);
    case "rename":
      return entries.rename(by, name, detail);
    case "refund":
      return entries.refund(by, name, number);
    case "left":
      return entries.left(number);
    case "dismiss":
    case "ban":
    case "unban":
    case "appoint":
    case "demote":
      return entries[action](by, name);
    default:
      return entries.other(by, name, action);
  }
}
