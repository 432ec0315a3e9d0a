/** An event's terms, what happens when things go wrong, and its downloads. */

import { formatSeconds } from "../../settings/formats";
import { fill } from "../../settings/language";
import "../../styles/friends.css";
import type { VNode } from "preact";
import { PlayerLink } from "../../game/player-name";
import { isCorrespondence } from "../../game/time";
import { formatClock } from "../../game/words";
import { canPush } from "../../offline/push";
import type { Tournament } from "../../protocol";
import { isAllAtOnce, isOver } from "../../tournament/phase";
import { tournamentTexts } from "../../tournament/texts";
import { Reminders } from "../correspondence/reminders";
import type { View } from "./view";

export function About({ event, you }: View): VNode {
  const words = tournamentTexts().about;
  const { clock } = event;
  const slow = isCorrespondence(clock);
  const grace = slow ? formatClock(clock) : formatSeconds(event.grace_seconds);
  const cases = [...words.cases, ...(slow ? [] : words.liveCases)].map((texts) =>
    texts.map((text) => fill(text, { grace })),
  );
  return (
    <>
      {you && !isOver(event) && canPush() && <Reminders />}
      <section class="card panel event-about" aria-labelledby="event-about">
        <h2 id="event-about">{words.title}</h2>
        <p class="row">
          {words.organiser} <PlayerLink player={event.organiser} />
        </p>
        <ul>
          {termsOf(event).map((term) => (
            <li key={term}>{term}</li>
          ))}
        </ul>
        <details>
          <summary>{words.whatIf}</summary>
          <dl>
            {cases.map(([question, answer]) => (
              <div key={question}>
                <dt>{question}</dt>
                <dd>{answer}</dd>
              </div>
            ))}
          </dl>
        </details>
        <Downloads event={event} />
      </section>
    </>
  );
}

function termsOf(event: Tournament): string[] {
  const { about: words, form, formatHints } = tournamentTexts();
  const pause = formatSeconds(event.pause_seconds);
  const terms = [
    formatHints[event.format],
    words.scoring[event.format],
    event.minutes !== null && words.lasts(formatSeconds(event.minutes * 60)),
    event.pause_seconds > 0 && !isAllAtOnce(event) && words.pause(pause, event.format === "arena"),
    event.double && form.hints.double,
    event.double && event.format === "knockout" && words.decider,
    event.drawn_opening && form.hints.drawn_opening,
    !event.guests && words.accountsOnly,
    !event.public && words.byLink,
    event.weekly && form.hints.weekly,
  ];
  return terms.filter((term) => term !== false);
}

function Downloads({ event }: { event: Tournament }): VNode | null {
  const played = event.round > 0;
  const offered = {
    ics: event.starts_at_ms !== null && !isOver(event),
    csv: played,
    trf: played && event.format !== "arena",
    sgf: played,
  };
  const files = Object.entries(tournamentTexts().about.files).filter(
    ([kind]) => offered[kind as keyof typeof offered],
  );
  if (files.length === 0) return null;
  return (
    <div class="event-buttons">
      {files.map(([kind, text]) => (
        <a
          key={kind}
          class="button small"
          href={`/api/v1/tournaments/${event.id}/${kind}`}
          download
        >
          {text}
        </a>
      ))}
    </div>
  );
}
