/** The part of the inbox that comes with the first screen. With nothing unread, it draws nothing. */

import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameId } from "../protocol";
import { t, withTexts } from "../settings/language";
import { Icon } from "../shell/icon";
import { gameOf } from "./items";
import { unreadCount, unreadItems } from "./unread";

export function InboxBadge(): VNode | null {
  const [count, words] = [unreadCount.value, t().shell];
  if (count === 0) return null;
  return (
    <a id="inbox-badge" href="/inbox" title={words.inbox}>
      <Icon name="bell" />
      <span>{words.inbox}</span> <b>{count}</b>
    </a>
  );
}

export function UnreadMark(): VNode {
  const { unread } = t().shell;
  return <span class="unread-mark" role="img" aria-label={unread} title={unread} />;
}

/** For a game's row in a list. */
export function UnreadInGame({ game }: { game: GameId }): VNode | null {
  return unreadItems.value.some((item) => gameOf(item) === game) ? <UnreadMark /> : null;
}

const loaded = signal<FunctionComponent | null>(null);

/** The toasts and the rulings are fetched when there is first something unread. */
export function InboxNewsOnDemand(): VNode | null {
  const [count, News] = [unreadCount.value, loaded.value];
  useLayoutEffect(() => {
    if (count === 0) return;
    withTexts(import("./news")).then(
      ({ InboxNews }) => {
        loaded.value = InboxNews;
      },
      // The badge still leads to the list.
      () => undefined,
    );
  }, [count]);
  return News && <News />;
}
