/** A record's line as the server takes it: Black first, and then in turn. */

import { cellsOf, colorAtPly, SIZE } from "../board/cells";
import { winningPath } from "../board/winning-path";
import type { Cell, Color, GameRecord, RecordNode, StudyLine } from "../protocol";
import {
  canonical,
  cellOf,
  childrenIn,
  endOfLine,
  isIdle,
  isOnMainLine,
  pathTo,
  type Study,
  situationOf,
} from "./tree";

export interface ReviewedLine {
  line: StudyLine;
  /** The nodes from the root to the line's last move. */
  path: RecordNode[];
  /** For each position of the line, its place in `path`. */
  depths: number[];
  /** For each move of the line, its number in the record. */
  numbers: number[];
  winner: Color | null;
}

function winnerIn(stones: ReadonlyMap<Cell, Color>, size: number): Color | null {
  return (["black", "white"] as const).find((color) => winningPath(stones, color, size)) ?? null;
}

/** The last run of moves in turn on the line through the current node, up to a win. */
export function lineToReview(study: Study): ReviewedLine | undefined {
  const { record } = study;
  const { size, nodes } = record;
  const indices = pathTo({ record, node: endOfLine(study) });
  const path = indices.flatMap((index) => nodes[index] ?? []);
  let [run, found]: (Pick<ReviewedLine, "line" | "depths" | "numbers"> | undefined)[] = [];
  let [stones, number, winner] = [new Map<Cell, Color>(), 0, null as Color | null];
  for (const [depth, node] of path.entries()) {
    const cell = node.setup.length === 0 && cellOf(node, size);
    if (node.play) number++;
    if (run && isIdle(node)) continue;
    if (run && cell && node.play?.color === colorAtPly(run.line.moves.length)) {
      stones.set(cell, node.play.color);
      run.line.moves.push(cell);
      run.depths.push(depth);
      run.numbers.push(number);
      found = run;
    } else {
      stones = situationOf({ record, node: indices[depth] ?? 0 }).stones;
      const [black, white] = [cellsOf(stones, "black"), cellsOf(stones, "white")];
      run = { line: { size, black, white, moves: [] }, depths: [depth], numbers: [] };
    }
    winner = winnerIn(stones, size);
    if (winner) break;
  }
  if (isOnMainLine(study)) winner ??= record.info.result?.winner ?? null;
  return found && { ...found, path: path.slice(0, (found.depths.at(-1) ?? 0) + 1), winner };
}

/** Where a line's nodes are in a record that may have been edited since, if it still has them all. */
export function locate({ line, path }: ReviewedLine, record: GameRecord): number[] | undefined {
  if (record.size !== line.size) return undefined;
  const deed = (node?: RecordNode): string => canonical([node?.setup, node?.play]);
  const [children, found] = [childrenIn(record), [] as number[]];
  for (const node of path) {
    const choices = found.length > 0 ? children[found.at(-1) ?? 0] : [0];
    const index = choices?.find((choice) => deed(record.nodes[choice]) === deed(node));
    if (index === undefined) return undefined;
    found.push(index);
  }
  return found;
}

/** The moves that lead to the current node, or why no game on this site can have begun so. */
export function openingOf(study: Study): Cell[] | "size" | "swap" | "setup" {
  const { size, nodes } = study.record;
  if (size !== SIZE) return "size";
  const moves: Cell[] = [];
  for (const node of pathTo(study).flatMap((index) => nodes[index] ?? [])) {
    if (isIdle(node)) continue;
    if (node.play?.action === "swap-pieces") return "swap";
    const cell = node.setup.length === 0 && cellOf(node, size);
    if (!cell || node.play?.color !== colorAtPly(moves.length)) return "setup";
    moves.push(cell);
  }
  return situationOf(study).turn === colorAtPly(moves.length) ? moves : "setup";
}
