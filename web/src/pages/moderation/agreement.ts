/** How often a player's moves were the engine's, and how sure that figure is. */

import type { FairPlay, PlayStyle } from "../../protocol";

/** Standard errors in half of a 95% interval. */
const Z = 1.96;
/** With fewer choices than this, a margin is too wide to say anything. */
const FEWEST = 30;

/** Both from 0 to 1. The margin is Agresti and Coull's, which is not zero at 0% or 100%. */
export function agreementOf({ matches, choices }: PlayStyle): { share: number; margin: number } {
  const adjusted = (matches + 2) / (choices + 4);
  const margin = Z * Math.sqrt((adjusted * (1 - adjusted)) / (choices + 4));
  return { share: choices > 0 ? matches / choices : 0, margin };
}

export function compare({ player, peers }: FairPlay): "few" | "within" | "above" {
  if (Math.min(player.choices, peers.choices) < FEWEST) return "few";
  const [own, others] = [agreementOf(player), agreementOf(peers)];
  return own.share - others.share > Math.hypot(own.margin, others.margin) ? "above" : "within";
}
