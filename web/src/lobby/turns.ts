/** The player's correspondence games, in the order in which they need attention. */

import { colorOf, toMove } from "../game/state";
import { isCorrespondence } from "../game/time";
import { me, myGames } from "../net/session";
import type { Game } from "../protocol";

export function isOwnTurn(game: Game): boolean {
  return !game.result && toMove(game) === colorOf(game, me.value);
}

/** How long the mover had when the game was read. */
export function moverTime(game: Game): number {
  return game.abort_in_ms ?? game.remaining_ms?.[toMove(game) ?? "black"] ?? 0;
}

/** Those in which the player is to move come first, and of those the most urgent. */
export function correspondenceGames(): Game[] {
  return myGames.value
    .filter((game) => isCorrespondence(game.clock))
    .sort((a, b) => Number(isOwnTurn(b)) - Number(isOwnTurn(a)) || moverTime(a) - moverTime(b));
}

/** The ones that wait for the player's move, but for the game at `path`. */
export function waitingTurns(path: string): Game[] {
  return correspondenceGames().filter((game) => isOwnTurn(game) && path !== `/game/${game.id}`);
}
