import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Pairing } from "../../protocol";
import { t } from "../../settings/language";
import { isAllAtOnce } from "../../tournament/phase";
import { inPages } from "../../tournament/tables";
import { tournamentTexts } from "../../tournament/texts";
import { useRows } from "../../tournament/use-rows";
import { nameRound } from "../../tournament/words";
import { PAGE_SIZE, Pager } from "./pager";
import { PairingList } from "./pairing-list";
import type { View } from "./view";

const LATEST_IN_ARENA = 30;

export function Pairings(view: View): VNode {
  return view.event.format === "arena" ? <LatestGames {...view} /> : <Rounds {...view} />;
}

function LatestGames(view: View): VNode {
  const { id, version } = view.event;
  const games = useRows<Pairing>(`tournaments/${id}/pairings?last=${LATEST_IN_ARENA}`, version);
  return (
    <>
      <PairingList view={view} pairings={[...(games ?? [])].reverse()} />
      <p class="muted footnote">{tournamentTexts().latestGames}</p>
    </>
  );
}

function Rounds(view: View): VNode {
  const { event } = view;
  // Null follows the event from round to round.
  const [chosen, setChosen] = useState<number | null>(isAllAtOnce(event) ? 1 : null);
  const round = chosen ?? event.round;
  return (
    <>
      <Pager
        at={round}
        last={event.round}
        round={nameRound(event, round)}
        onChange={(round) => setChosen(round === event.round ? null : round)}
      />
      <Round key={round} view={view} round={round} />
    </>
  );
}

function Round({ view, round }: { view: View; round: number }): VNode {
  const { event } = view;
  const [page, setPage] = useState(1);
  // An earlier round changes only when the organiser corrects it.
  const settled = round < event.round && !isAllAtOnce(event);
  const corrected = event.corrections[0]?.at_ms ?? 0;
  const path = `tournaments/${event.id}/pairings?round=${round}`;
  const pairings = useRows<Pairing>(path, settled ? corrected : event.version);
  if (!pairings) return <p class="muted">{t().shell.loading}</p>;
  const pages = inPages(pairings, PAGE_SIZE);
  const opening = pairings.find((pairing) => pairing.opening)?.opening;
  return (
    <>
      {opening && <p class="muted fine">{tournamentTexts().opening(opening)}</p>}
      <PairingList view={view} pairings={pages[page - 1] ?? []} numbering="board" />
      <Pager at={page} last={pages.length} onChange={setPage} />
    </>
  );
}
