import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { playerTexts } from "../../community/player-texts";
import { PlayerName } from "../../game/player-name";
import { formatRating } from "../../game/words";
import type { Standing } from "../../protocol";
import { tournamentTexts } from "../../tournament/texts";
import { useRows } from "../../tournament/use-rows";
import { PAGE_SIZE, Pager } from "./pager";
import { PlayerSheet } from "./player-sheet";
import type { View } from "./view";

export function Standings(view: View): VNode {
  const [{ event, you }, words] = [view, tournamentTexts().standings];
  const [chosen, setPage] = useState(1);
  const pages = Math.ceil(event.entrants / PAGE_SIZE);
  const page = Math.min(chosen, pages);
  const path = page > 1 ? `tournaments/${event.id}/standings?page=${page}` : null;
  const fetched = useRows<Standing>(path, event.version);
  const lines = (path ? fetched : event.standings) ?? [];
  if (event.standings.length === 0) return <p class="muted">{words.nobody}</p>;

  const isOwn = ({ player }: Standing): boolean => player.id === you?.player.id;
  const rows = you && pages > 1 && !lines.some(isOwn) ? [...lines, you] : lines;
  const started = event.round > 0;
  const scored = started && event.format !== "knockout";
  return (
    <>
      <Pager at={page} last={pages} onChange={setPage} />
      <table class="standings">
        <thead>
          <tr>
            <th>{started ? playerTexts().leaderboard.place : words.seed}</th>
            <th class="grow">{playerTexts().leaderboard.player}</th>
            {!scored && <th>{playerTexts().profile.rating}</th>}
            {scored && <th>{words.points}</th>}
            {scored && <th>{words.buchholz}</th>}
            {scored && <th>{words.sonnebornBerger}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((line) => (
            <tr key={line.player.id} class={isOwn(line) ? "own" : ""}>
              <td class="muted">{started ? line.place : line.seed}</td>
              <td class="grow">
                <button
                  type="button"
                  // Until there are games, there is nothing to show about a guest.
                  disabled={!started && !view.manages && line.player.kind === "guest"}
                  onClick={() => view.show((view) => <PlayerSheet view={view} line={line} />)}
                >
                  <PlayerName player={line.player} /> <Tag line={line} event={event} />
                </button>
              </td>
              {!scored && <td class="muted">{formatRating(line.player) || "–"}</td>}
              {scored && <td class="points">{line.points}</td>}
              {scored && <td class="muted fine">{line.buchholz}</td>}
              {scored && <td class="muted fine">{line.sonneborn_berger}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {scored && <p class="muted footnote">{words.tieBreaks}</p>}
    </>
  );
}

/** Why a player is not paired, or that their wins count double. */
export function Tag({ line, event }: { line: Standing } & Pick<View, "event">): VNode | null {
  const words = tournamentTexts().tags;
  if (line.status === "active") {
    const counts = line.on_streak && event.state === "running";
    return counts ? <span class="tag streak">{words.streak}</span> : null;
  }
  const withdrawn = line.status === "paused" && event.format !== "arena";
  return <span class="tag">{words[withdrawn ? "withdrawn" : line.status]}</span>;
}
