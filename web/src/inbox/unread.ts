/** The unread part of the player's inbox, kept in step with the server. */

import { signal } from "@preact/signals";
import { api } from "../net/api";
import { connection } from "../net/session";
import type { Inbox, InboxItem, ReadItems } from "../protocol";
import { withItem } from "./items";

/** The latest first. */
export const unreadItems = signal<InboxItem[]>([]);
/** It is known a moment before the items are. */
export const unreadCount = signal(0);
/** The last item that came while this tab was connected. */
export const latestArrival = signal<InboxItem | null>(null);

/** Every tab hears of it from the server. If it fails, the items just stay unread. */
export function markRead(items: ReadItems): void {
  api("me/inbox/read", "POST", items).catch(() => undefined);
}

let latestUpdate = 0;

async function update(known: InboxItem[], count: number): Promise<void> {
  const turn = ++latestUpdate;
  unreadItems.value = count > 0 ? known : [];
  unreadCount.value = count;
  if (unreadItems.value.length === count) return;
  const inbox = await api<Inbox>("me/inbox").catch(() => null);
  if (inbox && turn === latestUpdate) unreadItems.value = inbox.items.filter(({ read }) => !read);
}

connection.listen((message) => {
  // An `inbox` message follows only if something is unread.
  if (message.type === "hello") void update([], 0);
  if (message.type !== "inbox") return;
  const { item, unread } = message;
  void update(item ? withItem(unreadItems.value, item) : unreadItems.value, unread);
  if (item && !item.read) latestArrival.value = item;
});
