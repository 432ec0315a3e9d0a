/** What a tournament's game adds to the game page. It is fetched only for such a game. */

import "../../styles/event-strip.css";
import type { VNode } from "preact";
import { usePolled } from "../../net/polling";
import type { Game, GameInTournament } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import { type Received, useTournament } from "../../tournament/feed";
import { hasWon, isOver, outcomeOf, situationOf } from "../../tournament/phase";
import { tournamentTexts } from "../../tournament/texts";
import { useServerTime } from "../../tournament/use-server-time";
import { describePhase, describeSituation, nameRound } from "../../tournament/words";
import { StatusLine } from "./status-line";

function useEventOf(game: Game): GameInTournament | undefined {
  return usePolled<GameInTournament>(`games/${game.id}/tournament`).data;
}

export function EventLine({ game }: { game: Game }): VNode | null {
  const found = useEventOf(game);
  return found ? <FollowedEvent {...found} over={game.result !== null} /> : null;
}

/** Following the event is what brings the player's next game to this tab. */
function FollowedEvent({ tournament, pairing, over }: GameInTournament & { over: boolean }): VNode {
  const followed = useTournament(tournament.id);
  const words = tournamentTexts();
  const situation = followed?.you && situationOf(followed.event, followed.you);
  const alert = words.alerts[situation as keyof typeof words.alerts] as string | undefined;
  function news(): VNode | string | undefined {
    if (!followed) return undefined;
    if (over && alert && followed.event.state === "running") return <b>{alert}</b>;
    const { event } = followed;
    const between = over && event.next_round_at_ms !== null;
    if (between || (event.format === "arena" && !isOver(event))) return <Progress {...followed} />;
    const round = nameRound(event, pairing.round);
    return over && isOver(event) ? `${round} · ${describePhase(event, 0).headline}` : round;
  }
  return (
    <a href={`/tournament/${tournament.id}`}>
      <Icon name="previous" />
      <bdi>{tournament.name}</bdi>
      <span>{news()}</span>
    </a>
  );
}

function Progress(received: Received): VNode {
  const { headline, countdown } = describePhase(received.event, useServerTime(received));
  return (
    <>
      {headline} {countdown}
    </>
  );
}

/** For a game that has no result of its own: what became of it, such as a forfeit. */
export function UnplayedStatus({ game }: { game: Game }): VNode {
  const found = useEventOf(game);
  return found ? <PairingStatus {...found} /> : <StatusLine headline="" detail="" urgent={false} />;
}

function PairingStatus({ tournament, pairing }: GameInTournament): VNode {
  const { event, you } = useTournament(tournament.id) ?? {};
  const words = t().result;
  const own = you?.pairing?.id === pairing.id ? you.pairing : undefined;
  if (!event || !you || !own || event.state === "cancelled") {
    return <StatusLine headline={words.notPlayed} detail={words.seeTournament} urgent={false} />;
  }
  const won = hasWon(you, own);
  const undecided = own.on_board ? tournamentTexts().remarks.woodenBoard : words.notPlayed;
  const headline = own.winner ? (won ? words.won(null) : words.lost) : undecided;
  // Of this game alone, since the line above the board says where it leaves the player.
  const detail = describeSituation(event, you, own.decided_by ? outcomeOf(you, own) : "play");
  return <StatusLine headline={headline} detail={detail} urgent={won} />;
}

export function BackToEvent({ game }: { game: Game }): VNode {
  const id = useEventOf(game)?.tournament.id;
  return (
    <a class="button primary" href={id ? `/tournament/${id}` : "/tournaments"}>
      {tournamentTexts().back}
    </a>
  );
}
