/** A chat line's length, and the cells that it names. */

import { isOnBoard, SIZE } from "../board/cells";
import type { Cell } from "../protocol";

/** In code points, as the server counts. A field's `maxlength` would count an emoji twice. */
const LONGEST = 300;

const ADDRESS = /:\/\/|\w\.[a-z]{2}/i;

/** How many UTF-16 units before the caret have to go for a line to fit. */
export function excessBefore(caret: number, line: string): number {
  const excess = [...line].length - LONGEST;
  return excess > 0 ? [...line.slice(0, caret)].slice(-excess).join("").length : 0;
}

/** A line in parts, each with the cell that it names, if any. Nothing in an address is a cell. */
export function findCells(line: string): { text: string; cell?: Cell }[] {
  // Chinese has no spaces, so a word here is a run of ASCII.
  return line
    .split(/([!-~]+)/)
    .flatMap((word) => (ADDRESS.test(word) ? word : word.split(/\b([a-z]\d+)\b/i)))
    .map((text) =>
      isOnBoard(text.toLowerCase(), SIZE) ? { text, cell: text.toLowerCase() } : { text },
    );
}
