import type { VNode } from "preact";
import { formatRating, nameOf } from "../../game/words";
import type { Pairing, Player, Standing } from "../../protocol";
import { Sheet } from "../../study/sheet";
import { isOver } from "../../tournament/phase";
import { tournamentTexts } from "../../tournament/texts";
import { useRows } from "../../tournament/use-rows";
import { ActionSheet } from "./action-sheet";
import { PairingList } from "./pairing-list";
import { change, type View } from "./view";

/** One entrant's games, and the organiser's tools for them. */
export function PlayerSheet({ view, line }: { view: View; line: Standing }): VNode {
  const [{ event, show }, words] = [view, tournamentTexts()];
  const { player, status, place, points } =
    event.standings.find(({ player }) => player.id === line.player.id) ?? line;
  const path = `tournaments/${event.id}/pairings?player=${player.id}`;
  const games = useRows<Pairing>(path, event.version);
  const started = event.state !== "open";
  const facts = [
    started && words.placeOf(place, event.entrants),
    started && words.points(points),
    formatRating(player),
  ];
  const confirm = (tool: Tool) => () =>
    show((view) => <EntrySheet view={view} player={player} tool={tool} />);
  return (
    <Sheet title={nameOf(player)} onClose={() => show(null)}>
      <p class="row spread">
        <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
        {player.kind !== "guest" && !player.level && (
          <a href={`/player/${encodeURIComponent(player.name)}`}>{words.profile}</a>
        )}
      </p>
      {status !== "active" && <p class="warning fine">{words.statusMeans[status]}</p>}
      {games && <PairingList view={view} pairings={games} numbering="round" />}
      {view.manages && !isOver(event) && (
        <div class="event-buttons">
          {status !== "active" && (
            <button type="button" class="button primary" onClick={confirm("readmit")}>
              {words.organiser.readmit}
            </button>
          )}
          {status !== "removed" && (
            <button type="button" class="button" onClick={confirm("remove")}>
              {words.organiser.remove}
            </button>
          )}
        </div>
      )}
    </Sheet>
  );
}

type Tool = "remove" | "readmit";

function EntrySheet({ view, player, tool }: { view: View; player: Player; tool: Tool }): VNode {
  const [words, removes] = [tournamentTexts().organiser, tool === "remove"];
  return (
    <ActionSheet
      view={view}
      title={nameOf(player)}
      action={removes ? words.reallyRemove : words.readmit}
      look={removes ? "danger" : "primary"}
      run={() => change(view.event, removes ? "DELETE" : "PUT", `/entries/${player.id}`)}
    >
      <p>{removes ? words.removeMeans : words.readmitMeans}</p>
    </ActionSheet>
  );
}
