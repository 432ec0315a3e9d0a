/** The explorer's answer as a layer of the board. */

import { SIZE } from "../board/cells";
import type { BookMove, Color, Explorer } from "../protocol";
import { type Layer, percentOf } from "../study/overlays";

/** Whether the book has every first stone. */
export function isMap({ book }: Explorer): boolean {
  return book.length === SIZE * SIZE;
}

/** In per cent. The book proves nothing, so it is never 0 or 100. */
export function bookChance({ black_chance }: BookMove, mover: Color): number {
  return Math.min(99, Math.max(1, percentOf(mover, black_chance)));
}

/** Most first stones lie near one end of the scale, so they are shaded by their odds, which tell them apart. */
function drawMap(book: BookMove[]): Layer {
  const odds = book.map((move) => {
    const percent = bookChance(move, "black");
    return Math.log(percent / (100 - percent));
  });
  const [best, worst] = [Math.max(...odds, 0.1), Math.min(...odds, -0.1)];
  const shades = book.map(({ cell }, index) => {
    const value = odds[index] ?? 0;
    const strength = value >= 0 ? value / best : (0.8 * value) / worst;
    return [cell, { tone: value >= 0 ? "good" : "bad", strength }];
  });
  const labels = book.map((move) => [move.cell, `${bookChance(move, "black")}`]);
  return { shades: Object.fromEntries(shades), labels: Object.fromEntries(labels) };
}

/** The book's moves have the mover's chances, and people's moves are shaded by how often they were played. */
export function drawExplorer(explorer: Explorer, mover: Color): Layer {
  const { moves, book } = explorer;
  if (isMap(explorer)) return drawMap(book);
  const most = moves[0]?.games ?? 1;
  const shades = [
    ...book.map(({ cell }) => [cell, { tone: "good", strength: 0.6 }]),
    ...moves.map(({ cell, games }) => [
      cell,
      { tone: mover, strength: 0.2 + (0.25 * games) / most },
    ]),
  ];
  const labels = book.map((move) => [move.cell, `${bookChance(move, mover)}%`]);
  return { shades: Object.fromEntries(shades), labels: Object.fromEntries(labels) };
}
