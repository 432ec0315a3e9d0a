/** How far an event has come, and where that leaves one player. */

import { isCorrespondence } from "../game/time";
import type { OwnEntry, Pairing, Tournament, TournamentSummary } from "../protocol";

export type Phase =
  | "by_hand"
  | "scheduled"
  | "start_held"
  | "too_few"
  | "starting"
  | "playing"
  | "playing_held"
  | "pause"
  | "pause_held"
  | "arena"
  | "arena_held"
  | "last_games"
  | "finished"
  | "ended_early"
  | "cancelled";

/** `until` is the server's time at which the phase ends, if that is known. */
export function phaseOf(event: Tournament, nowMs: number): { phase: Phase; until?: number } {
  const { state, held, starts_at_ms: start, ends_at_ms: end, next_round_at_ms: next } = event;
  if (state === "cancelled") return { phase: "cancelled" };
  if (state === "finished") {
    const early = event.format === "swiss" && event.round < (event.planned_rounds ?? 0);
    return { phase: early ? "ended_early" : "finished" };
  }
  if (state === "open") {
    if (start === null) return { phase: "by_hand" };
    if (held) return { phase: "start_held" };
    if (nowMs < start) return { phase: "scheduled", until: start };
    return { phase: event.entrants < 2 && event.format !== "arena" ? "too_few" : "starting" };
  }
  if (event.format === "arena") {
    if (end === null || end <= nowMs) return { phase: "last_games" };
    return { phase: held ? "arena_held" : "arena", until: end };
  }
  if (next !== null) return held ? { phase: "pause_held" } : { phase: "pause", until: next };
  if (event.round === 0) return { phase: held ? "start_held" : "starting" };
  return { phase: held ? "playing_held" : "playing" };
}

export function isOver({ state }: TournamentSummary): boolean {
  return state === "finished" || state === "cancelled";
}

export function takesEntries({ state, format }: TournamentSummary): boolean {
  return state === "open" || (state === "running" && (format === "swiss" || format === "arena"));
}

/** A round robin by correspondence starts all its games together. */
export function isAllAtOnce({ format, clock }: TournamentSummary): boolean {
  return format === "round_robin" && isCorrespondence(clock);
}

export type Situation =
  | "entered"
  | "removed"
  | "absent"
  | "withdrawn"
  | "paused"
  | "play"
  | "wooden_board"
  | "game_waits"
  | "next_leg"
  | "late"
  | "too_late"
  | "seeking"
  | "knocked_out"
  | "bye"
  | "free_round"
  | "won"
  | "lost"
  | "won_by_forfeit"
  | "lost_by_forfeit"
  | "nobody_scored"
  | "placed";

/** For an event that was not cancelled. */
export function situationOf(event: Tournament, you: OwnEntry): Situation {
  const { pairing, status } = you;
  if (status === "removed") return "removed";
  if (event.state === "finished") return "placed";
  const due = pairing?.decided_by === null;
  if (due && pairing.on_board) return "wooden_board";
  if (due && pairing.game) return "play";
  if (event.format === "knockout" && pairing && isKnockedOut(event, you, pairing)) {
    return "knocked_out";
  }
  if (status === "absent") return "absent";
  if (status === "paused") return event.format === "arena" ? "paused" : "withdrawn";
  if (event.state === "open") return "entered";
  if (due) return pairing.leg > 1 ? "next_leg" : "game_waits";
  if (event.format === "arena") return "seeking";
  if (!pairing || (pairing.round < event.round && !isAllAtOnce(event))) {
    return event.round === event.planned_rounds ? "too_late" : "late";
  }
  if (!pairing.white) return event.format === "round_robin" ? "free_round" : "bye";
  return outcomeOf(you, pairing);
}

/** For a game that has been decided. */
export function outcomeOf(you: OwnEntry, pairing: Pairing): Situation {
  if (!pairing.winner) return "nobody_scored";
  const outcome = hasWon(you, pairing) ? "won" : "lost";
  return pairing.decided_by === "forfeit" ? `${outcome}_by_forfeit` : outcome;
}

export function hasWon(you: OwnEntry, pairing: Pairing): boolean {
  return pairing.winner !== null && pairing[pairing.winner]?.id === you.player.id;
}

function isKnockedOut(event: Tournament, you: OwnEntry, pairing: Pairing): boolean {
  if (pairing.round < event.round) return true;
  // Between rounds, those who go through share the first place.
  if (event.double) return event.next_round_at_ms !== null && you.place > 1;
  return pairing.decided_by !== null && pairing.white !== null && !hasWon(you, pairing);
}
