/** What a form's choices ask of the server. */

import type { Clock, Player, StartPosition } from "../protocol";
import type { GameOptions } from "./options";

const RANKED_CLOCK: Clock = { initial: 600, increment: 10 };

type InviteTerms = GameOptions & { private: boolean; ranked?: boolean; position?: StartPosition };

/** Guests, pupils and bots have no ranked games. */
export function canPlayRanked(player: Player | null): boolean {
  return player?.kind === "account" && player.rating !== null;
}

/** A ranked game has a clock and the empty board, is public, and has its colours given out. */
export function inviteTerms(chosen: InviteTerms, ranked: boolean): InviteTerms {
  if (!ranked) return chosen;
  const clock = chosen.clock ?? RANKED_CLOCK;
  return { ranked, clock, color: "random", private: false };
}
