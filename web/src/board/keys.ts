/** Where a key takes the board's cursor. */

import type { Cell } from "../protocol";
import { cellAt, coordinatesOf } from "./cells";

/** The cell that an arrow, Home or End leads to. The cursor stops at an edge. */
export function stepFrom(cell: Cell, key: string, size: number): Cell | null {
  const step = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    Home: [-size, 0],
    End: [size, 0],
  }[key];
  if (!step) return null;
  const [{ column, row }, [across = 0, down = 0]] = [coordinatesOf(cell), step];
  const within = (line: number): number => Math.min(size - 1, Math.max(0, line));
  return cellAt({ column: within(column + across), row: within(row + down) });
}

/** What has been typed of a cell's name after one more key: "f", then "f1", then "f10". */
export function typeKey(typed: string, key: string): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (isErasing(key)) return typed.slice(0, -1);
  // A digit with no letter counts too, so that Enter refuses it instead of playing the cursor's cell.
  return /^\d$/.test(key) ? typed + key : "";
}

export function isErasing(key: string): boolean {
  return key === "Backspace" || key === "Delete";
}

/** Gives the keys back to the page, from a field or a button. */
export function dropFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Whether a key press belongs to a field, a dialog or the browser, and so not to the page. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  const elsewhere =
    event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  return Boolean(
    elsewhere || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey,
  );
}
