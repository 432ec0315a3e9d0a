/** Short messages that show for a moment above any page. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { t } from "../settings/language";

const SHOWN_FOR_MS = 5000;

const notice = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shown for as long as it lasts. */
export const databaseAway = signal(false);

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = null;
  }, SHOWN_FOR_MS);
}

export function Notices(): VNode {
  const text = databaseAway.value ? t().shell.databaseAway : notice.value;
  const overBoard = /^\/(local|study|game\/|puzzles\/)/.test(useLocation().path);
  return (
    <div class={overBoard ? "notices over-board" : "notices"} role="alert">
      {text && <p>{text}</p>}
    </div>
  );
}
