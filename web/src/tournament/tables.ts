/** Pairings and standings, arranged as a cross-table, a bracket, a podium or pages. */

import type { Pairing, Player, PlayerId, Standing } from "../protocol";

export function inPages<T>(rows: readonly T[], size: number): T[][] {
  const length = Math.ceil(rows.length / size);
  return Array.from({ length }, (_, page) => rows.slice(page * size, (page + 1) * size));
}

function groupBy<T>(rows: readonly T[], keysOf: (row: T) => string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const row of rows) {
    for (const key of keysOf(row)) groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return groups;
}

export function winnerOf(pairing: Pairing): Player | null {
  return pairing.winner && pairing[pairing.winner];
}

/** The games between any two players. */
export function meetings(pairings: readonly Pairing[]): (a: PlayerId, b: PlayerId) => Pairing[] {
  const games = groupBy(pairings, ({ black, white }) =>
    white ? [`${black.id} ${white.id}`, `${white.id} ${black.id}`] : [],
  );
  return (a, b) => games.get(`${a} ${b}`) ?? [];
}

/** A game in a cross-table, with the usual signs for a forfeit. */
export function markOf(pairing: Pairing, player: PlayerId): "1" | "0" | "+" | "−" | "…" {
  if (!pairing.decided_by) return "…";
  const won = winnerOf(pairing)?.id === player;
  if (pairing.decided_by === "forfeit") return won ? "+" : "−";
  return won ? "1" : "0";
}

export interface Match {
  /** Null for a bye, or a player who is not known yet. */
  sides: { player: Player | null; wins: number }[];
  games: Pairing[];
  winner: Player | null;
}

/** The matches of each round of a knockout. A winner shows in the next before that is paired. */
export function bracket(pairings: readonly Pairing[], rounds: number): Match[][] {
  const byBoard = groupBy(pairings, ({ round, board }) => [`${round} ${board}`]);
  const columns: Match[][] = [];
  for (let round = 1; round <= rounds; round++) {
    const earlier = columns.at(-1);
    const column = Array.from({ length: 2 ** (rounds - round) }, (_, index) => {
      const through = [0, 1].map((side) => earlier?.[2 * index + side]?.winner ?? null);
      return matchOf(byBoard.get(`${round} ${index + 1}`) ?? [], through);
    });
    columns.push(column);
  }
  return columns;
}

function matchOf(games: Pairing[], through: (Player | null)[]): Match {
  const players = games[0] ? [games[0].black, games[0].white] : through;
  // Each stays on the side of the match that they came from, whatever their colour.
  if (through[0] && through[0].id === players[1]?.id) players.reverse();
  const sides = players.map((player) => ({
    player,
    wins: games.filter((game) => player && winnerOf(game)?.id === player.id).length,
  }));
  const ahead = sides.find((side) => sides.some((other) => side.wins > other.wins));
  const decided = games.every((game) => game.decided_by);
  return { sides, games, winner: (decided && ahead?.player) || null };
}

/** Those of the first three places that someone holds. Players who are level share one. */
export function podium(standings: readonly Standing[]): { place: number; lines: Standing[] }[] {
  return [1, 2, 3]
    .map((place) => ({ place, lines: standings.filter((line) => line.place === place) }))
    .filter(({ lines }) => lines.length > 0);
}
