/** What a screen reader says without being asked. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";

const LINES_KEPT = 6;

const lines = signal<{ key: number; text: string }[]>([]);
let said = 0;

/** Each text is a new line of a log, so one that follows another quickly does not replace it. */
export function announce(text: string): void {
  lines.value = [...lines.peek(), { key: said++, text }].slice(-LINES_KEPT);
}

export function Announcer(): VNode {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {lines.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
