/** An event on a screen that a whole room reads. */

import "../../styles/invite.css";
import "../../styles/tournament.css";
import "../../styles/projector.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { PlayerName } from "../../game/player-name";
import { now } from "../../game/time";
import { usePolled } from "../../net/polling";
import type { Pairing, Standing, Tournament } from "../../protocol";
import { t } from "../../settings/language";
import { shareableUrl } from "../../shell/links";
import { Loading, useTitle } from "../../shell/page";
import { isAllAtOnce, takesEntries } from "../../tournament/phase";
import { inPages } from "../../tournament/tables";
import { tournamentTexts } from "../../tournament/texts";
import { useRows } from "../../tournament/use-rows";
import { describeTerms } from "../../tournament/words";
import { QrCode } from "../invite/share-link";
import { NotFound } from "./not-found";
import { PairingLine } from "./pairing-list";
import { Podium } from "./podium";
import { Tag } from "./standings";
import { PhaseLines } from "./status";

const REFRESH_MS = 2000;
const SLIDE_MS = 10_000;
/** As in projector.css. */
const ROWS = 8;

/** It polls: a socket that followed the event would be sent the games of an organiser who also plays. */
export function ProjectorPage({ id }: { id: string }): VNode {
  const path = `tournaments/${encodeURIComponent(id)}`;
  const { data: event, error } = usePolled<Tournament>(path, REFRESH_MS);
  const at = useMemo(now, [event]);
  if (error?.code === "unknown_tournament" || error?.code === "outside_class")
    return <NotFound message={error.message} />;
  if (!event) return <Loading problem={error?.message} />;
  const [words, url] = [tournamentTexts().share, shareableUrl(`/tournament/${event.id}`)];
  const { host, pathname } = new URL(url);
  return (
    <main class="projector">
      <Title event={event} />
      <PhaseLines event={event} at={at} />
      {event.state === "finished" ? (
        <Podium event={event} />
      ) : (
        <Slides key={`${event.format === "arena" || event.round}`} event={event} />
      )}
      <div class="scan">
        <QrCode text={url} />
        <strong>{takesEntries(event) ? words.scanToJoin : words.scanToFollow}</strong>
        <span class="muted">
          {host}
          <br />
          {pathname}
        </span>
        {error && <b class="lost">{t().shell.connection.reconnecting}</b>}
      </div>
    </main>
  );
}

function Title({ event }: { event: Tournament }): VNode {
  useTitle(event.name);
  return (
    <div class="title">
      <h1>
        <bdi>{event.name}</bdi>
      </h1>
      <p class="muted">{describeTerms(event)}</p>
    </div>
  );
}

/** The pairings of a round under way, and then the standings, a screenful at a time. */
function Slides({ event }: { event: Tournament }): VNode {
  const words = tournamentTexts();
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), SLIDE_MS);
    return () => clearInterval(timer);
  }, []);
  const inRounds = event.state === "running" && event.format !== "arena" && !isAllAtOnce(event);
  const knockout = event.format === "knockout";
  const paired = inRounds && event.round > 0 && (knockout || event.next_round_at_ms === null);
  const path = paired ? `tournaments/${event.id}/pairings?round=${event.round}` : null;
  const pairings = useRows<Pairing>(path, event.version) ?? [];
  const slides = [
    ...inPages(pairings, ROWS).map((page) => ({
      title: words.tabs.pairings,
      list: <PairingSlide event={event} pairings={page} />,
    })),
    ...inPages(knockout && paired ? [] : event.standings, 2 * ROWS).map((page) => ({
      title: event.round > 0 ? words.tabs.standings : words.tabs.players,
      list: <StandingSlide event={event} lines={page} />,
    })),
  ];
  const index = turn % slides.length;
  const slide = slides[index];
  if (!slide) return <p class="slide muted">{!paired && words.standings.nobody}</p>;
  return (
    <section class="slide" aria-labelledby="slide">
      <h2 id="slide">
        {slide.title} {slides.length > 1 && <span>{`${index + 1} / ${slides.length}`}</span>}
      </h2>
      {slide.list}
    </section>
  );
}

function PairingSlide({ event, pairings }: { event: Tournament; pairings: Pairing[] }): VNode {
  return (
    <ol>
      {pairings.map((pairing) => (
        <li key={pairing.id}>
          <span class="number">{pairing.board}</span>
          <PairingLine pairing={pairing} event={event} />
        </li>
      ))}
    </ol>
  );
}

function StandingSlide({ event, lines }: { event: Tournament; lines: Standing[] }): VNode {
  const started = event.round > 0;
  return (
    <ol>
      {lines.map((line) => (
        <li key={line.player.id}>
          <span class="number">{started ? line.place : line.seed}</span>
          <PlayerName player={line.player} />
          {line.status !== "active" && <Tag line={line} event={event} />}
          {started && <b class="points">{line.points}</b>}
        </li>
      ))}
    </ol>
  );
}
