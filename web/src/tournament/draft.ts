/** What the organiser's form holds, and the request that it comes to. */

import { isCorrespondence } from "../game/time";
import type { Clock, NewTournament, TournamentFormat } from "../protocol";

export interface Draft {
  name: string;
  format: TournamentFormat;
  clock: Clock;
  ranked: boolean;
  /** A local date and time, as its field gives it. Null if the organiser starts the event. */
  start: string | null;
  /** Each number is null for the server's default. */
  rounds: number | null;
  minutes: number | null;
  pause_seconds: number | null;
  grace_seconds: number | null;
  double: boolean;
  drawn_opening: boolean;
  public: boolean;
  guests: boolean;
  weekly: boolean;
}

export const FIRST_DRAFT: Draft = {
  name: "",
  format: "swiss",
  clock: { initial: 300, increment: 5 },
  ranked: false,
  start: null,
  rounds: null,
  minutes: null,
  pause_seconds: null,
  grace_seconds: null,
  double: false,
  drawn_opening: false,
  public: true,
  guests: true,
  weekly: false,
};

/** Without the choices that other choices rule out. The draft keeps them, in case those change back. */
export function settle(draft: Draft): Draft {
  const arena = draft.format === "arena";
  const clock = arena && isCorrespondence(draft.clock) ? FIRST_DRAFT.clock : draft.clock;
  const ranked = draft.ranked && !isCorrespondence(clock);
  return {
    ...draft,
    clock,
    ranked,
    rounds: draft.format === "swiss" ? draft.rounds : null,
    minutes: arena ? draft.minutes : null,
    grace_seconds: isCorrespondence(clock) ? null : draft.grace_seconds,
    drawn_opening: draft.drawn_opening && !ranked,
    guests: draft.guests && !ranked,
    weekly: draft.weekly && draft.start !== null,
  };
}

export function toRequest(draft: Draft, timeZone: string): NewTournament {
  const { start, rounds, minutes, pause_seconds, grace_seconds, ...choices } = settle(draft);
  return {
    ...choices,
    rounds: rounds ?? undefined,
    minutes: minutes ?? undefined,
    pause_seconds: pause_seconds ?? undefined,
    grace_seconds: grace_seconds ?? undefined,
    starts_at_ms: start === null ? undefined : new Date(start).getTime(),
    time_zone: timeZone,
  };
}

/** The first full hour that is at least 15 minutes away, as a date and time field writes it. */
export function suggestedStart(now: Date): string {
  return `${toLocalField(new Date(now.getTime() + 75 * 60_000)).slice(0, -2)}00`;
}

export function toLocalField(at: Date): string {
  const pad = (part: number): string => String(part).padStart(2, "0");
  return `${at.getFullYear()}-${pad(at.getMonth() + 1)}-${pad(at.getDate())}T${pad(at.getHours())}:${pad(at.getMinutes())}`;
}
