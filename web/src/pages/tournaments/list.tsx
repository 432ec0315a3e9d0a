import { clubTexts } from "../../club/texts";
import { isPupil } from "../../net/session";
import "../../styles/tournaments.css";
import type { VNode } from "preact";
import { formatDate } from "../../game/words";
import { usePolled } from "../../net/polling";
import type { TournamentList, TournamentSummary } from "../../protocol";
import { t } from "../../settings/language";
import { Empty, Loading, useTitle } from "../../shell/page";
import { isAllAtOnce } from "../../tournament/phase";
import { tournamentTexts } from "../../tournament/texts";
import { describeTerms } from "../../tournament/words";

const REFRESH_MS = 15_000;

export function TournamentsPage(): VNode {
  const [words, title] = [tournamentTexts().list, t().shell.nav.tournaments];
  useTitle(title);
  const { data, error } = usePolled<TournamentList>("tournaments", REFRESH_MS);
  if (!data) return <Loading problem={error?.message} />;
  const { current, finished } = data;
  return (
    <main class="column">
      <div class="row spread">
        <h1>{title}</h1>
        {current.length > 0 && !isPupil.value && (
          <a class="button primary" href="/tournaments/new">
            {words.organise}
          </a>
        )}
      </div>
      {current.length === 0 && isPupil.value && (
        <Empty text={clubTexts().noClassEvent} action={clubTexts().nav.class} href="/class" />
      )}
      {current.length === 0 && !isPupil.value && (
        <Empty text={words.empty} action={words.organise} href="/tournaments/new" />
      )}
      <Group title={words.running} events={current.filter(({ state }) => state === "running")} />
      <Group title={words.next} events={current.filter(({ state }) => state === "open")} />
      <Group title={words.finished} events={finished} />
    </main>
  );
}

function Group({ title, events }: { title: string; events: TournamentSummary[] }): VNode | null {
  if (events.length === 0) return null;
  return (
    <section class="card event-list" aria-label={title}>
      <h2>{title}</h2>
      {events.map((event) => (
        <a key={event.id} href={`/tournament/${event.id}`}>
          <bdi>{event.name}</bdi>
          <span class={event.state === "running" ? "when won" : "when"}>{when(event)}</span>
          <span class="muted fine">
            {describeTerms(event)}
            {event.weekly && ` · ${tournamentTexts().list.weekly}`}
            {!event.public && ` · ${tournamentTexts().list.byLink}`}
          </span>
        </a>
      ))}
    </section>
  );
}

function when(event: TournamentSummary): string {
  const { state, round, starts_at_ms: start } = event;
  if (state === "running") {
    const inRounds = event.format !== "arena" && round > 0 && !isAllAtOnce(event);
    return inRounds ? tournamentTexts().round(round) : t().home.eventRunning;
  }
  if (start === null) return t().home.eventOpen;
  return formatDate(start, state === "open" ? "short" : undefined);
}
