import type { Game } from "../../protocol";

/**
 * The games to show after a new listing. A game keeps its place for as long as it is listed, and a
 * place is given to another game only while nobody is `aiming` at the list.
 */
export function refill(shown: readonly Game[], listed: readonly Game[], aiming: boolean): Game[] {
  const isIn = (games: readonly Game[], game: Game): boolean =>
    games.some(({ id }) => id === game.id);
  const newcomers = listed.filter((game) => !isIn(shown, game));
  if (aiming) return [...shown];
  const kept = shown.flatMap((game) => (isIn(listed, game) ? game : (newcomers.shift() ?? [])));
  return [...kept, ...newcomers];
}
