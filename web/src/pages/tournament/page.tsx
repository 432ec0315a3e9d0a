import "../../styles/tournament.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FreshCodes } from "../../account/recovery-codes";
import { usePolled } from "../../net/polling";
import type { TournamentView } from "../../protocol";
import { Loading, useTitle } from "../../shell/page";
import { useTournament } from "../../tournament/feed";
import { describeTerms } from "../../tournament/words";
import { About } from "./about";
import { LiveBoards } from "./boards";
import { EventChat } from "./chat";
import { Corrections } from "./corrections";
import { NotFound } from "./not-found";
import { OrganiserTools } from "./organiser";
import { Podium } from "./podium";
import { Results } from "./results";
import { ShareButton, ShareCard } from "./share";
import { StatusCard } from "./status";
import type { View } from "./view";

export function TournamentPage({ id }: { id: string }): VNode {
  return <FollowedEvent key={id} id={id} />;
}

function FollowedEvent({ id }: { id: string }): VNode {
  const { data, error } = usePolled<TournamentView>(`tournaments/${encodeURIComponent(id)}`);
  const followed = useTournament(id);
  if (error?.code === "unknown_tournament" || error?.code === "outside_class")
    return <NotFound message={error.message} />;
  if (!data || !followed) return <Loading problem={error?.message} />;
  return <EventView {...followed} manages={data.can_manage} />;
}

function EventView(props: Omit<View, "show">): VNode {
  const [sheet, setSheet] = useState<Parameters<View["show"]>[0]>(null);
  const view: View = { ...props, show: (next) => setSheet(() => next) };
  const { event } = view;
  useTitle(event.name);
  return (
    <main class="wide event">
      <div class="event-title">
        <h1>
          <bdi>{event.name}</bdi>
        </h1>
        <p class="muted">{describeTerms(event)}</p>
        <ShareButton {...view} />
      </div>
      <div class="event-now">
        <StatusCard {...view} />
        <FreshCodes />
        {view.manages && <OrganiserTools {...view} />}
      </div>
      <div class="event-results">
        {event.state === "finished" && (
          <div class="card">
            <Podium event={event} />
          </div>
        )}
        <Results {...view} />
        {event.state === "open" && <ShareCard event={event} />}
        <LiveBoards games={event.boards} />
        <Corrections event={event} />
      </div>
      <div class="event-rest">
        <EventChat event={event} />
        <About {...view} />
      </div>
      {sheet?.(view)}
    </main>
  );
}
