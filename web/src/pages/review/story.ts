/** How a game was lost, as a player would tell it from a review's chances. */

import { colorAtPly } from "../../board/cells";
import type { Cell, Color, Review } from "../../protocol";
import { percentOf } from "../../study/overlays";

/** In per cent. A player with less has as good as lost already. White starts with about 30. */
const FAIR_CHANCE = 20;
/** In points. No player would blame a loss on a smaller fall. */
const SLIP = 10;
/** In points, as on the server. */
const MISTAKE = 20;

/** A move to look at again. It is shown on the position before it. */
export interface Moment {
  ply: number;
  kind: "lost" | "turningPoint" | "costliest";
  /** Its player's chances before and after it, in per cent. */
  from: number;
  to: number;
}

export interface Story {
  /** In the order of play. */
  moments: Moment[];
  /** The one to open the review at. */
  main?: Moment | undefined;
  /** What there is to say of the loser's game as a whole. */
  summary?: "neverAhead" | "slipped" | "notBehind" | undefined;
}

export function tellStory(
  review: Review | undefined,
  moves: readonly Cell[],
  loser: Color | null,
): Story {
  if (!review?.done) return { moments: [] };
  const chance = (color: Color, ply: number): number =>
    percentOf(color, review.steps[ply]?.black_chance ?? 0.5);
  const momentAt = (ply: number): Moment => {
    const [from, to] = [chance(colorAtPly(ply), ply), chance(colorAtPly(ply), ply + 1)];
    return { ply, from, to, kind: from - to >= MISTAKE ? "turningPoint" : "costliest" };
  };
  const marked = review.turning_points.map(({ ply }) => momentAt(ply));
  if (!loser) return { moments: marked };

  // -1 for a player who was never ahead.
  const lastAhead = review.steps.map((_, ply) => chance(loser, ply) >= 50).lastIndexOf(true);
  // The losing move is the costliest of those that began with a fair chance, and left none of leading again.
  const [losing] = [...moves.keys()]
    .filter((ply) => ply >= lastAhead && colorAtPly(ply) === loser)
    .filter((ply) => review.steps[ply]?.line[0] !== moves[ply])
    .map(momentAt)
    .filter(({ from, to }) => from >= FAIR_CHANCE && from - to >= SLIP)
    .sort((a, b) => b.from - b.to - (a.from - a.to));
  if (losing) {
    const main: Moment = { ...losing, kind: "lost" };
    const others = marked.filter(({ ply, kind }) => ply !== main.ply && kind === "turningPoint");
    const moments = [...others, main].sort((a, b) => a.ply - b.ply);
    return { moments, main, summary: lastAhead < 0 ? "neverAhead" : undefined };
  }
  const main = marked[review.turning_points.findIndex(({ decisive }) => decisive)];
  if (lastAhead === moves.length) return { moments: marked, summary: "notBehind" };
  return { moments: marked, main, summary: lastAhead < 0 ? "neverAhead" : "slipped" };
}
