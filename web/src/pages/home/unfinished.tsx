import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { opponentOf } from "../../board/cells";
import { PlayerName } from "../../game/player-name";
import { colorOf, toMove } from "../../game/state";
import { formatClock } from "../../game/words";
import { me, myGames, myInvites, refreshMine } from "../../net/session";
import { t } from "../../settings/language";

const REFRESH_MS = 3000;

/** The player's games under way and open invites. */
export function Unfinished(): VNode | null {
  useEffect(() => {
    if (me.peek()) void refreshMine();
    const refresh = (): unknown => document.hidden || myGames.peek().length === 0 || refreshMine();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (myGames.value.length + myInvites.value.length === 0) return null;
  return (
    <section class="card unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">{t().home.yourGames}</h2>
      {myGames.value.map((game) => {
        const own = colorOf(game, me.value) ?? "black";
        return (
          <a key={game.id} href={`/game/${game.id}`}>
            <PlayerName player={game[opponentOf(own)]} color={opponentOf(own)} />
            <span class="muted">
              {t().game.moveCount(game.moves.length)}
              {toMove(game) === own && ` · ${t().status.yourTurn}`}
            </span>
          </a>
        );
      })}
      {myInvites.value.map((invite) => (
        <a key={invite.code} href={`/invite/${invite.code}`}>
          <span>{t().home.openInvite}</span>
          <span class="muted">{formatClock(invite.clock)}</span>
        </a>
      ))}
    </section>
  );
}
