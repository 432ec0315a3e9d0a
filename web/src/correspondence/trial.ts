/**
 * Trying moves, as pure functions. A trial is a whole list of moves from the start of the game, so it
 * stays what it was when the game moves on.
 */

import { colorAtPly } from "../board/cells";
import type { Color } from "../protocol";
import { holds, type Line, LONGEST_LINE, startsWith } from "./lines";

/** A trial that has nothing of its own follows the game. */
export function movesOf(trial: Line, played: Line): Line {
  return startsWith(played, trial) ? played : trial;
}

/** What the board has after the game's position, or null if it does not pass through that. */
export function continuation(shown: Line, played: Line): Line | null {
  return startsWith(shown, played) ? shown.slice(played.length) : null;
}

export type Step =
  "earlier" | "explore" | "playable" | "theirs" | "answer" | "savable" | "saved" | "tooLong";

/** What the player can do next with the moves on the board. */
export function stepOf(shown: Line, played: Line, own: Color, stored: readonly Line[]): Step {
  const line = continuation(shown, played);
  if (!line) return "earlier";
  if (colorAtPly(played.length) === own) return line.length > 0 ? "playable" : "explore";
  if (line.length === 0) return "theirs";
  if (line.length > LONGEST_LINE) return "tooLong";
  if (line.length % 2 === 1) return "answer";
  return holds(stored, line) ? "saved" : "savable";
}
