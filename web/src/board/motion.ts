/** What is moving on a board, as pure functions of its scenes and the time. */

import type { Scene } from "./scene";

const LANDING_MS = 150;
const PATH_MS = 800;

/** When the last stone began to land, and when the winning path began to draw itself. */
export interface Motion {
  landingAt: number;
  pathAt: number;
}

/** How far each has got, from 0 to 1. */
export interface Progress {
  landing: number;
  path: number;
}

export const STILL: Motion = {
  landingAt: Number.NEGATIVE_INFINITY,
  pathAt: Number.NEGATIVE_INFINITY,
};

/** Only what is new moves: a board's first scene is still, and so is a step back. */
export function nextMotion(motion: Motion, before: Scene | null, after: Scene, at: number): Motion {
  if (!before) return STILL;
  const landed = after.last !== undefined && !before.stones.has(after.last);
  const kept = after.last === before.last ? motion.landingAt : STILL.landingAt;
  return {
    landingAt: landed ? at : kept,
    pathAt: after.path?.length && !before.path?.length ? at : motion.pathAt,
  };
}

export function progressOf({ landingAt, pathAt }: Motion, at: number): Progress {
  const eased = (share: number): number => 1 - (1 - Math.min(1, share)) ** 2;
  return { landing: eased((at - landingAt) / LANDING_MS), path: eased((at - pathAt) / PATH_MS) };
}
