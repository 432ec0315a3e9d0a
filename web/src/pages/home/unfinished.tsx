import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { opponentOf } from "../../board/cells";
import { PlayerName } from "../../game/player-name";
import { colorOf, playerAt } from "../../game/state";
import { isCorrespondence } from "../../game/time";
import { formatClock, formatSpan } from "../../game/words";
import { UnreadInGame } from "../../inbox/badge";
import { challenges } from "../../lobby/challenges";
import { correspondenceGames, isOwnTurn, moverTime } from "../../lobby/turns";
import { me, myGames, myInvites, refreshMine } from "../../net/session";
import type { Game, Invite } from "../../protocol";
import { t } from "../../settings/language";

const REFRESH_MS = 3000;

/** The player's games under way, and the open invites from and to them. */
export function Unfinished(): VNode | null {
  const live = (): Game[] => myGames.value.filter((game) => !isCorrespondence(game.clock));
  useEffect(() => {
    if (me.peek()) void refreshMine();
    const timer = setInterval(
      () => document.hidden || live().length === 0 || refreshMine(),
      REFRESH_MS,
    );
    return () => clearInterval(timer);
  }, []);
  const games = [...live(), ...correspondenceGames()];
  if (games.length + myInvites.value.length + challenges.value.length === 0) return null;
  return (
    <section class="card unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">{t().home.yourGames}</h2>
      {challenges.value.map((invite) => (
        <a key={invite.code} href={`/invite/${invite.code}`}>
          <PlayerName player={invite.inviter} />
          <strong class="pressing">
            {invite.ranked ? t().friends.rankedChallenge : t().friends.challenged} ·{" "}
            {formatClock(invite.clock)}
          </strong>
        </a>
      ))}
      {games.map((game) => (
        <GameRow key={game.id} game={game} />
      ))}
      {myInvites.value.map((invite) => (
        <InviteRow key={invite.code} invite={invite} />
      ))}
    </section>
  );
}

function GameRow({ game }: { game: Game }): VNode {
  const other = opponentOf(colorOf(game, me.value) ?? "black");
  const ownTurn = isOwnTurn(game);
  const timed = ownTurn && isCorrespondence(game.clock);
  return (
    <a href={`/game/${game.id}`}>
      <PlayerName player={playerAt(game, other)} color={other} />
      <span class="muted">
        <UnreadInGame game={game.id} />
        {timed ? formatSpan(moverTime(game)) : t().game.moveCount(game.moves.length)}
        {ownTurn && (
          <>
            {" "}
            · <strong class="pressing">{t().status.yourTurn}</strong>
          </>
        )}
      </span>
    </a>
  );
}

function InviteRow({ invite: { code, seek, target, clock, ranked } }: { invite: Invite }): VNode {
  return (
    <a href={seek ? "/correspondence" : `/invite/${code}`}>
      {target ? (
        <PlayerName player={target} />
      ) : (
        <span>{seek ? t().shell.seeking : t().home.openInvite}</span>
      )}
      <span class="muted">
        {ranked && `${t().game.ranked} · `}
        {formatClock(clock)}
      </span>
    </a>
  );
}
