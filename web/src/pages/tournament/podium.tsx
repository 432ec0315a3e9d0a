import "../../styles/podium.css";
import type { VNode } from "preact";
import { PlayerName } from "../../game/player-name";
import type { Tournament } from "../../protocol";
import { Medal } from "../../tournament/medal";
import { podium } from "../../tournament/tables";
import { tournamentTexts } from "../../tournament/texts";

const NAMES_ON_A_STEP = 3;

export function Podium({ event }: { event: Tournament }): VNode {
  const words = tournamentTexts();
  return (
    <ol class="podium" aria-label={words.podium}>
      {podium(event.standings).map(({ place, lines }) => (
        <li key={place} class={`place-${place}`}>
          {lines.slice(0, NAMES_ON_A_STEP).map(({ player }) => (
            <PlayerName key={player.id} player={player} />
          ))}
          {lines.length > NAMES_ON_A_STEP && (
            <span class="muted">{words.andMore(lines.length - NAMES_ON_A_STEP)}</span>
          )}
          <div class="step">
            <Medal place={place} />
            {event.format !== "knockout" && <span>{words.points(lines[0]?.points ?? 0)}</span>}
          </div>
        </li>
      ))}
    </ol>
  );
}
