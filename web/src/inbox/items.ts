/** Pure decisions about the items of an inbox, whatever their kind. Lists have the latest first. */

import type { GameId, InboxItem } from "../protocol";

export function gameOf(item: InboxItem): GameId | undefined {
  return "game" in item ? item.game : undefined;
}

/** A repeat takes the place of the earlier item of its kind about the same game, as on the server. */
export function withItem(unread: readonly InboxItem[], item: InboxItem): InboxItem[] {
  const game = gameOf(item);
  const others = unread.filter(
    (other) =>
      other.id !== item.id && !(game && other.kind === item.kind && gameOf(other) === game),
  );
  return item.read ? others : [item, ...others];
}

/** Whether the page at `path` tells of an item by itself. */
export function isShownAt(path: string, item: InboxItem): boolean {
  const [, page, id] = path.split("/");
  if (page === "game") return id !== undefined && gameOf(item) === id;
  if (page === "tournament") return item.kind === "tournament" && item.tournament === id;
  if (page === "class") return item.kind === "work_set";
  return page === "inbox" || (page === "invite" && "code" in item && item.code === id);
}
