/** Events, rounds and results in the current language. */

import { formatClock, formatDate, formatSpan, nameOf } from "../game/words";
import type { OwnEntry, Pairing, Scorer, Tournament, TournamentSummary } from "../protocol";
import { fill, t } from "../settings/language";
import { isAllAtOnce, phaseOf, type Situation, situationOf } from "./phase";
import { tournamentTexts } from "./texts";

/** "Swiss · 5+5 · Casual · 12 players" */
export function describeTerms(event: TournamentSummary): string {
  const words = tournamentTexts();
  const kind = event.ranked ? t().game.ranked : t().game.casual;
  const players = words.players(event.entrants);
  return [words.formats[event.format], formatClock(event.clock), kind, players].join(" · ");
}

export function nameRound(event: Tournament, round: number): string {
  const [words, planned] = [tournamentTexts(), event.planned_rounds];
  if (event.format === "arena" || planned === null) return words.formats.arena;
  const late = event.format === "knockout" && words.lastRounds[planned - round];
  return late || words.roundOf(round, planned);
}

export interface PhaseWords {
  headline: string;
  detail: string;
  countdown: string | null;
}

export function describePhase(event: Tournament, nowMs: number): PhaseWords {
  const { phase, until } = phaseOf(event, nowMs);
  const words = tournamentTexts();
  const facts = {
    round: isAllAtOnce(event) ? words.allRounds : nameRound(event, event.round),
    next: nameRound(event, event.round + 1),
    // Under "Finished", the starting time would pass for that of the end.
    start:
      event.starts_at_ms === null
        ? ""
        : formatDate(event.starts_at_ms, phase === "finished" ? undefined : "short"),
  };
  const [headline = "", detail = ""] = words.phases[phase].map((text) => fill(text, facts));
  // Rounded up, so that it shows zero only when the time has come.
  const left = until === undefined ? null : Math.max(0, until - nowMs) + 999;
  return { headline, detail, countdown: left === null ? null : formatSpan(left) };
}

export function describeSituation(
  event: Tournament,
  you: OwnEntry,
  situation: Situation = situationOf(event, you),
): string {
  const { pairing, player } = you;
  const color = pairing?.white?.id === player.id ? "white" : "black";
  const opponent = pairing?.[color === "black" ? "white" : "black"];
  const text = fill(tournamentTexts().situations[situation], {
    opponent: opponent ? nameOf(opponent) : "",
    color: t().colors[color],
    knockout: event.format === "knockout",
    place: you.place,
    entrants: event.entrants,
  });
  // Under the countdown to the next round, "this round" would seem to be that one.
  const isPast = ["bye", "free_round"].includes(situation) && event.next_round_at_ms !== null;
  return isPast ? `${tournamentTexts().round(event.round)} · ${text}` : text;
}

export const SCORES: Record<Scorer, string> = { black: "1–0", white: "0–1", nobody: "0–0" };

export function scorerOf({ decided_by, winner }: Pairing): Scorer | null {
  return decided_by && (winner ?? "nobody");
}

/** What a score alone would not tell about a pairing. */
export function remarkOn(pairing: Pairing, event: TournamentSummary): string | null {
  const words = tournamentTexts().remarks;
  if (!pairing.white) return words.bye[event.format];
  if (pairing.decided_by === "forfeit") return pairing.winner ? words.forfeit : words.neitherCame;
  if (pairing.on_board) return words.woodenBoard;
  if (pairing.decided_by === "organiser") return words.entered;
  if (pairing.decided_by || pairing.game) return pairing.leg > 2 ? words.decider : null;
  if (event.state === "cancelled") return words.notPlayed;
  return pairing.leg > 1 ? words.nextLeg : words.waits;
}
