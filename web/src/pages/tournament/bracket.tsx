import type { VNode } from "preact";
import { PlayerName } from "../../game/player-name";
import type { Pairing } from "../../protocol";
import { t } from "../../settings/language";
import { bracket, type Match } from "../../tournament/tables";
import { tournamentTexts } from "../../tournament/texts";
import { useRows } from "../../tournament/use-rows";
import { nameRound } from "../../tournament/words";
import { Scroller } from "./scroller";
import type { View } from "./view";

export function Bracket({ event, you }: View): VNode {
  const pairings = useRows<Pairing>(`tournaments/${event.id}/pairings`, event.version);
  return (
    <Scroller label={tournamentTexts().tabs.bracket}>
      <div class="bracket">
        {bracket(pairings ?? [], event.planned_rounds ?? 0).map((matches, index) => (
          <div key={index}>
            <h2>{nameRound(event, index + 1)}</h2>
            <ol>
              {matches.map((match, board) => (
                <li key={board}>
                  <MatchBox
                    match={match}
                    own={you?.player.id}
                    running={event.state === "running"}
                  />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Scroller>
  );
}

interface MatchProps {
  match: Match;
  own: string | undefined;
  running: boolean;
}

/** It leads to the match's latest game. */
function MatchBox({ match, own, running }: MatchProps): VNode {
  const { sides, games, winner } = match;
  const isBye = games[0]?.white === null;
  const scored = !isBye && games.some((game) => game.decided_by);
  const latest = games.filter(({ game }) => game).at(-1);
  const live = running && latest && !latest.decided_by && !latest.on_board;
  const lines = sides.map(({ player, wins }, index) => {
    const looks = [player && player.id === own && "own", winner && winner !== player && "beaten"];
    return (
      <span key={index} class={["side", ...looks].filter(Boolean).join(" ")}>
        {player ? (
          <PlayerName player={player} />
        ) : (
          <span class="muted">{isBye ? tournamentTexts().bye : "…"}</span>
        )}
        {scored && <b>{wins}</b>}
        {live && !scored && index === 0 && <span class="live">{t().game.live}</span>}
      </span>
    );
  });
  if (!latest) return <div class="match">{lines}</div>;
  return (
    <a class="match" href={`/game/${latest.game}`}>
      {lines}
    </a>
  );
}
