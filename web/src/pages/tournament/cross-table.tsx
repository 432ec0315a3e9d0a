import type { VNode } from "preact";
import { playerTexts } from "../../community/player-texts";
import { PlayerName } from "../../game/player-name";
import type { Pairing, PlayerId } from "../../protocol";
import { markOf, meetings, winnerOf } from "../../tournament/tables";
import { tournamentTexts } from "../../tournament/texts";
import { useRows } from "../../tournament/use-rows";
import { Scroller } from "./scroller";
import type { View } from "./view";

export function CrossTable({ event, you }: View): VNode {
  const words = tournamentTexts();
  const pairings = useRows<Pairing>(`tournaments/${event.id}/pairings`, event.version);
  const between = meetings(pairings ?? []);
  const lines = event.standings;
  return (
    <>
      <Scroller label={words.tabs.crossTable}>
        <table class="cross-table">
          <thead>
            <tr>
              <th class="who">{playerTexts().leaderboard.player}</th>
              {lines.map(({ player }, index) => (
                <th key={player.id}>{index + 1}</th>
              ))}
              <th>{words.standings.points}</th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ player, points }, index) => (
              <tr key={player.id} class={player.id === you?.player.id ? "own" : ""}>
                <th scope="row" class="who">
                  <span>
                    <span class="number">{index + 1}</span> <PlayerName player={player} />
                  </span>
                </th>
                {lines.map(({ player: other }) => (
                  <td key={other.id} class={other.id === player.id ? "self" : ""}>
                    {between(player.id, other.id).map((game) => (
                      <Mark key={game.id} game={game} player={player.id} />
                    ))}
                  </td>
                ))}
                <td class="points">{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="muted footnote">{words.marks}</p>
    </>
  );
}

function Mark({ game, player }: { game: Pairing; player: PlayerId }): VNode {
  const [look, mark] = [winnerOf(game)?.id === player ? "mark won" : "mark", markOf(game, player)];
  if (!game.game) return <span class={look}>{mark}</span>;
  return (
    <a class={look} href={`/game/${game.game}`}>
      {mark}
    </a>
  );
}
