import { opponentOf } from "../board/cells";
import type { Color, Outcome, Player } from "../protocol";

export const COLOR_NAME: Record<Color, string> = { black: "Black", white: "White" };
export const EDGES: Record<Color, string> = { black: "top and bottom", white: "left and right" };

export interface Verdict {
  headline: string;
  detail: string;
}

/** A result, as told to the player of `viewer` or to a spectator. */
export function describeOutcome({ winner, reason }: Outcome, viewer: Color | null): Verdict {
  if (!winner) return { headline: "Game aborted", detail: "It ended before both had moved." };
  const who = (color: Color): string => (color === viewer ? "You" : COLOR_NAME[color]);
  const loser = who(opponentOf(winner));
  const details: Record<Outcome["reason"], string> = {
    connection: `${who(winner)} joined ${EDGES[winner]}.`,
    resignation: `${loser} resigned.`,
    timeout: `${loser} ran out of time.`,
    abandonment: `${loser} left the game.`,
    aborted: "",
  };
  const lost = viewer !== null && viewer !== winner;
  return { headline: lost ? "You lost" : `${who(winner)} won`, detail: details[reason] };
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A provisional rating ends in a question mark. */
export function formatRating({ rating, provisional }: Player): string {
  return rating === null ? "" : `${rating}${provisional ? "?" : ""}`;
}

export function formatChange(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

export function formatDate(ms: number): string {
  return new Date(ms).toLocaleDateString(undefined, { dateStyle: "medium" });
}
