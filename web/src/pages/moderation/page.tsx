import "../../styles/moderation.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field, Form } from "../../account/form";
import { PlayerLink } from "../../game/player-name";
import { formatDate } from "../../game/words";
import { api } from "../../net/api";
import { usePolled } from "../../net/polling";
import type { Docket, LogEntry, Player, Report } from "../../protocol";
import { t } from "../../settings/language";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { RulingForm } from "./ruling-form";

const REFRESH_MS = 10_000;

export function ModerationPage(): VNode {
  const words = t().moderation;
  useTitle(words.title);
  const [rulings, setRulings] = useState(0);
  const [found, setFound] = useState<Player | null>(null);
  const { data, error } = usePolled<Docket>(`moderation?after=${rulings}`, REFRESH_MS);
  if (error?.code === "not_a_moderator")
    return <DeadEnd title={words.title}>{error.message}</DeadEnd>;
  if (!data) return <Loading problem={error?.message} />;

  const subjects = new Map(data.reports.map(({ subject }) => [subject.id, subject]));
  if (found) subjects.set(found.id, found);
  async function find(field: (name: string) => string): Promise<undefined> {
    setFound(await api<Player>(`players/${encodeURIComponent(field("player"))}`));
  }
  function refresh(): void {
    setFound(null);
    setRulings(rulings + 1);
  }
  return (
    <main class="column">
      <h1>{words.title}</h1>
      {subjects.size === 0 && <p class="card centred muted">{words.empty}</p>}
      {[...subjects.values()].map((subject) => (
        <section key={subject.id} class="card panel" aria-label={subject.name}>
          <h2>
            <PlayerLink player={subject} />
          </h2>
          {data.reports.map(
            (report) =>
              report.subject.id === subject.id && <Filed key={report.at_ms} report={report} />,
          )}
          <RulingForm player={subject} onDone={refresh} />
        </section>
      ))}
      <div class="card">
        <Form action={words.find} look="" onSubmit={find}>
          <Field label={words.anyAccount} name="player" autocomplete="off" />
        </Form>
      </div>
      <section class="card panel" aria-labelledby="log">
        <h2 id="log">{words.log}</h2>
        {data.log.map((entry) => (
          <Logged key={entry.at_ms} entry={entry} />
        ))}
      </section>
    </main>
  );
}

function Filed({ report }: { report: Report }): VNode {
  return (
    <div>
      <p class="fine">
        <strong>{t().report.reasons[report.reason]}</strong> ·{" "}
        <PlayerLink player={report.reporter} /> · {formatDate(report.at_ms)}
        {report.game && (
          <>
            {" · "}
            <a href={`/game/${report.game}`}>{t().moderation.game}</a>
          </>
        )}
      </p>
      {report.quote && <blockquote>{report.quote}</blockquote>}
      <p>{report.comment}</p>
    </div>
  );
}

function Logged({ entry }: { entry: LogEntry }): VNode {
  const words = t().moderation;
  const action = words.actions[entry.action as keyof typeof words.actions] ?? entry.action;
  return (
    <p class="fine">
      <strong>{action}</strong> {entry.subject && <PlayerLink player={entry.subject} />}{" "}
      {entry.detail && <bdi>({entry.detail})</bdi>}{" "}
      <span class="muted">
        <bdi>{entry.moderator?.name ?? words.operator}</bdi> · {formatDate(entry.at_ms)}
      </span>{" "}
      <bdi>{entry.note}</bdi>
    </p>
  );
}
