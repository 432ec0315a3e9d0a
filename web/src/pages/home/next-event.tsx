import type { VNode } from "preact";
import { isCorrespondence } from "../../game/time";
import { formatDate } from "../../game/words";
import { usePolled } from "../../net/polling";
import type { TournamentList } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";

/** The tournament that is under way or next, if there is one. */
export function NextEvent(): VNode | null {
  const events = usePolled<TournamentList>("tournaments").data?.current ?? [];
  // A league by correspondence runs for months, and would hide every evening in between.
  const event =
    events.find(({ state, clock }) => state === "open" || !isCorrespondence(clock)) ?? events[0];
  if (!event) return null;
  const { state, starts_at_ms: start } = event;
  const words = t().home;
  const when = start === null ? words.eventOpen : formatDate(start, "short");
  return (
    <a class="next-event" href={`/tournament/${event.id}`}>
      <Icon name="trophy" />
      <bdi>{event.name}</bdi>
      <span class="muted">{state === "running" ? words.eventRunning : when}</span>
    </a>
  );
}
