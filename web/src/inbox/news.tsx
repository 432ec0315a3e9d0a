/** Tells of unread items on any page, and marks as read those that the page shows by itself. */

import "../styles/inbox.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { formatDate } from "../game/words";
import { ban, myGames } from "../net/session";
import type { InboxItem } from "../protocol";
import { announce } from "../shell/announcer";
import { hold } from "../shell/hold";
import { notify } from "../shell/notices";
import { useVisible } from "../shell/use-visible";
import { gameOf, isShownAt, withItem } from "./items";
import { describeItem, inboxTexts } from "./kinds";
import { latestArrival, markRead, unreadItems } from "./unread";

export function InboxNews(): VNode {
  const { path } = useLocation();
  const [arrival, unread, visible] = [latestArrival.value, unreadItems.value, useVisible()];
  useLayoutEffect(() => {
    if (arrival && arrival.kind !== "ruling" && !isShownAt(path, arrival)) toast(arrival);
  }, [arrival?.id]);

  const shown = unread.filter((item) => isShownAt(path, item));
  useEffect(() => {
    // The list marks its own items, once it has them.
    if (!visible || !shown[0] || path === "/inbox") return;
    const game = gameOf(shown[0]);
    markRead(game ? { game } : { id: shown[0].id });
  }, [visible, shown[0]?.id]);
  return <Rulings path={path} />;
}

function toast(item: InboxItem): void {
  const description = describeItem(item);
  if (description) notify(description.text, description.href);
}

/**
 * A ruling stays until it is acknowledged. It takes no focus, or a player who is typing would close
 * it unread. Over a game under way it would cover cells, so there it is a toast until the game ends.
 */
function Rulings({ path }: { path: string }): VNode | null {
  const [acknowledged, setAcknowledged] = useState<number[]>([]);
  // The list shows the rulings too, but a banned player can no longer open theirs.
  const listed = path === "/inbox" ? [] : unreadItems.value;
  const rulings = (ban.value ? withItem(listed, ban.value) : listed).filter(
    ({ id, kind }) => kind === "ruling" && !acknowledged.includes(id),
  );
  const [latest] = rulings;
  const playing = !ban.value && myGames.value.some(({ id }) => path === `/game/${id}`);
  useEffect(() => {
    const text = latest && describeItem(latest)?.text;
    if (text) (playing ? notify : announce)(text);
  }, [latest?.id, playing]);
  if (!latest || playing) return null;

  function acknowledge(): void {
    const seen = rulings.map(({ id }) => id);
    setAcknowledged([...acknowledged, ...seen]);
    for (const id of seen) markRead({ id });
  }
  const words = inboxTexts();
  return (
    <section key={latest.id} class="card rulings" aria-labelledby="rulings">
      <h2 id="rulings">{words.fromModerators}</h2>
      {[...rulings].reverse().map((ruling) => (
        <p key={ruling.id}>
          {describeItem(ruling)?.text}{" "}
          <span class="muted fine">{formatDate(ruling.at_ms, "short")}</span>
        </p>
      ))}
      <button ref={hold} type="button" class="button primary" onClick={acknowledge}>
        {words.acknowledge}
      </button>
    </section>
  );
}
