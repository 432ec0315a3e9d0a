import type { Game, GameList } from "../protocol";

/** Nobody is shown losing to a bot, and a game against one that is under way may yet be lost. */
function isFitToShow({ black, white, result }: Game): boolean {
  const winner = result?.winner && { black, white }[result.winner];
  return (black.kind === "bot") === (white.kind === "bot") || (!!winner && winner.kind !== "bot");
}

/** The best game under way, or else the latest that was played out. */
export function featuredGame({ live, finished }: GameList): Game | undefined {
  return [...live, ...finished].find(isFitToShow);
}
