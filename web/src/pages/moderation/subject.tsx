import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PlayerLink } from "../../game/player-name";
import { formatDate } from "../../game/words";
import { lobbyTexts } from "../../lobby/texts";
import { usePolled } from "../../net/polling";
import { me } from "../../net/session";
import type { Player, PlayerFile, Report } from "../../protocol";
import { t } from "../../settings/language";
import { actionsFor } from "./actions";
import { FairPlayEvidence } from "./fair-play";
import { Log } from "./log";
import { RulingForm } from "./ruling-form";
import { describeState, moderationTexts } from "./words";

interface Props {
  player: Player;
  reports: Report[];
  /** Each new value brings the card into view. */
  opened: object | undefined;
}

/** One player: their state, the open reports about them, their history, and what can be done. */
export function Subject({ player, reports, opened }: Props): VNode {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (opened) card.current?.focus();
  }, [opened]);
  const { data: file, error } = usePolled<PlayerFile>(`moderation/players/${player.id}`);
  const sanctioned = file?.banned || file?.muted_until_ms;
  return (
    <section ref={card} class="card panel" aria-label={player.name} tabIndex={-1}>
      <h2>
        <PlayerLink player={file?.player ?? player} />
      </h2>
      <p class={sanctioned ? "warning" : "muted"} role="status">
        {file ? describeState(file) : (error?.message ?? t().shell.loading)}
      </p>
      {reports.map((report) => (
        <Filed key={report.at_ms} report={report} />
      ))}
      {player.kind === "account" && <FairPlayEvidence player={player} />}
      {file && (
        <RulingForm file={file} actions={actionsFor(file, reports.length > 0, me.value?.id)} />
      )}
      {file && file.log.length > 0 && (
        <>
          <h3>{moderationTexts().history}</h3>
          <Log entries={file.log} />
        </>
      )}
    </section>
  );
}

function Filed({ report }: { report: Report }): VNode {
  return (
    <div>
      <p class="fine">
        <strong>{lobbyTexts().report.reasons[report.reason]}</strong> ·{" "}
        <PlayerLink player={report.reporter} /> · {formatDate(report.at_ms)}
        {report.game && (
          <>
            {" · "}
            <a href={`/game/${report.game}`}>{moderationTexts().game}</a>
          </>
        )}
      </p>
      {report.quote && <blockquote>{report.quote}</blockquote>}
      <p>{report.comment}</p>
    </div>
  );
}
