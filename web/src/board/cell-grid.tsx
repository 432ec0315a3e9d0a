/** The cells as elements laid over the canvas, for the keyboard and for screen readers. */

import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../protocol";
import { t } from "../settings/language";
import { isHeld } from "../shell/hold";
import { notify } from "../shell/notices";
import { cellAt, isOnBoard } from "./cells";
import { dropFocus, isErasing, isSpokenFor, stepFrom, typeKey } from "./keys";
import type { Scene } from "./scene";

interface Props {
  scene: Scene;
  label: string;
  /** Whether the up and down arrows lead here from anywhere on the page. */
  summoned: boolean;
  /** The cursor's cell while the grid has the focus, and then null. */
  onCursor: (cell: Cell | null) => void;
  onPress: (cell: Cell) => void;
  onEscape: () => void;
}

export function CellGrid({ scene, label, summoned, onCursor, onPress, onEscape }: Props): VNode {
  const { size } = scene;
  const [grid, typed, help] = [useRef<HTMLTableElement>(null), useRef(""), useId()];
  const [chosen, setChosen] = useState<Cell | null>(null);
  const middle = Math.floor((size - 1) / 2);
  const cursor =
    chosen && isOnBoard(chosen, size) ? chosen : cellAt({ column: middle, row: middle });

  function focus(cell: Cell): void {
    const element = grid.current?.querySelector<HTMLElement>(`[data-cell=${cell}]`);
    element?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, target } = event;
      const inField = target instanceof Element && target.matches("input:not(dialog *)");
      // While a word is being composed, Escape cancels that.
      if (key === "Escape" && inField && !event.isComposing) dropFocus();
      if (key === "Shift" || isSpokenFor(event) || isHeld(grid.current)) return;
      const inside = target instanceof HTMLElement && grid.current?.contains(target);
      const here = (inside && target.dataset.cell) || null;
      const [before, name] = [typed.current, typeKey(typed.current, key)];
      typed.current = name;
      const summons = summoned && (key === "ArrowUp" || key === "ArrowDown") ? cursor : null;
      const goal = isOnBoard(name, size) ? name : here ? stepFrom(here, key, size) : summons;
      if (goal) {
        focus(goal);
      } else if (here && (key === "Enter" || key === " ")) {
        // After "f12" the cursor is on f1, which is not what was meant.
        if (before && !isOnBoard(before, size)) notify(t().board.noSuchCell(before));
        else if (scene.stones.has(here) && !scene.editing) notify(t().board.taken(here));
        else if (!event.repeat) onPress(here);
      } else {
        if (key === "Escape") onEscape();
        // With its whole name erased, the cursor's cell is no longer meant.
        if (inside && (key === "Escape" || (isErasing(key) && !name))) dropFocus();
        return;
      }
      event.preventDefault();
    }
    // On the document, so that the board hears a key before a page's listeners on the window.
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  const lines = Array.from({ length: size }, (_, line) => line);
  return (
    <>
      <table
        ref={grid}
        class="cells"
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern
        role="grid"
        aria-label={label}
        aria-describedby={help}
        onFocusOut={() => onCursor(null)}
      >
        <tbody>
          {lines.map((row) => (
            <tr key={row}>
              {lines.map((column) => {
                const cell = cellAt({ column, row });
                return (
                  <td
                    key={cell}
                    data-cell={cell}
                    style={{ "--column": column, "--row": row }}
                    tabIndex={cell === cursor ? 0 : -1}
                    aria-label={describe(scene, cell)}
                    onFocus={() => {
                      setChosen(cell);
                      onCursor(cell);
                    }}
                  />
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p id={help} hidden>
        {t().board.keys}
      </p>
    </>
  );
}

function describe(scene: Scene, cell: Cell): string {
  const [words, stone] = [t().board, scene.stones.get(cell)];
  const mark = scene.marks?.[cell];
  const facts = [
    cell,
    stone ? t().colors[stone] : words.empty,
    cell === scene.last && words.last,
    cell === scene.premove && words.premove,
    scene.path?.includes(cell) && words.winning,
    mark !== undefined && `${words.marked} ${mark}`.trim(),
    scene.figures?.[cell]?.name,
    scene.labels?.[cell],
  ];
  return facts.filter(Boolean).join(", ");
}
