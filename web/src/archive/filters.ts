/** A search of the archive, which the page's address and the API spell alike. */

import { isOnBoard, SIZE } from "../board/cells";
import type { Cell } from "../protocol";

const NAMES = ["player", "since", "until", "min_rating", "kind", "moves"] as const;
export const KINDS = ["ranked", "casual", "bot", "tournament", "correspondence"] as const;

export type Filters = Partial<Record<(typeof NAMES)[number], string>>;

/** "F6 d7" and "f6d7" are both f6, d7. What is no cell stays, for the server to refuse. */
function words(moves: string): string[] {
  return moves.toLowerCase().match(/[a-z]\d+|[^\s,]+/g) ?? [];
}

/** The filters that are set, with no `?`. */
export function queryOf(filters: Filters): string {
  const tidy = { ...filters, moves: words(filters.moves ?? "").join(",") };
  const fields = NAMES.map((name) => [name, tidy[name]?.trim() ?? ""]).filter(([, value]) => value);
  return `${new URLSearchParams(fields)}`.replaceAll("%2C", ",");
}

/** The moves of the position that is searched for, if they can be played. */
export function movesIn({ moves = "" }: Filters): Cell[] {
  const cells = words(moves);
  const legal =
    cells.every((cell) => isOnBoard(cell, SIZE)) && new Set(cells).size === cells.length;
  return legal ? cells : [];
}
