import "../styles/inbox.css";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { formatClock, formatDate } from "../game/words";
import { UnreadMark } from "../inbox/badge";
import { describeItem, inboxTexts } from "../inbox/kinds";
import { latestArrival, markRead } from "../inbox/unread";
import { challenges } from "../lobby/challenges";
import { usePolled } from "../net/polling";
import { me } from "../net/session";
import type { Inbox } from "../protocol";
import { t } from "../settings/language";
import { Empty, Loading, useTitle } from "../shell/page";
import { useVisible } from "../shell/use-visible";

export function InboxPage(): VNode {
  useTitle(t().shell.inbox);
  return me.value ? <List key={me.value.id} /> : <Loading />;
}

function List(): VNode {
  const { data, error } = usePolled<Inbox>(`me/inbox?after=${latestArrival.value?.id ?? 0}`);
  const visible = useVisible();
  useEffect(() => {
    if (visible && data?.unread && data.items[0]) markRead({ up_to: data.items[0].id });
  }, [visible, data]);
  // What was unread keeps its mark for as long as the list is open.
  const fresh = useMemo(() => new Set<number>(), []);
  if (!data) return <Loading problem={error?.message} />;
  for (const { id, read } of data.items) if (!read) fresh.add(id);

  const rows = data.items.flatMap((item) => {
    const description = describeItem(item);
    if (!description) return [];
    return (
      <li key={item.id}>
        <a href={description.href}>
          {fresh.has(item.id) && <UnreadMark />}
          <span>{description.text}</span>
          <span class="muted fine">{formatDate(item.at_ms, "short")}</span>
        </a>
      </li>
    );
  });
  const waiting = challenges.value.map(({ code, inviter, clock }) => (
    <li key={code}>
      <a href={`/invite/${code}`}>
        <UnreadMark />
        <span>
          <bdi>{inviter.name}</bdi> {t().friends.challengesYou}
        </span>
        <span class="muted fine">{formatClock(clock)}</span>
      </a>
    </li>
  ));
  return (
    <main class="column">
      <h1>{t().shell.inbox}</h1>
      {waiting.length + rows.length > 0 ? (
        <ul class="card inbox">
          {waiting}
          {rows}
        </ul>
      ) : (
        <Empty text={inboxTexts().empty} action={t().shell.playAGame} />
      )}
    </main>
  );
}
