/** Short messages that show for a moment above any page. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { t } from "../settings/language";
import { hold } from "./hold";

const SHOWN_FOR_MS = 5000;

const notice = signal<{ text: string; href: string | undefined } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shown for as long as it lasts. */
export const databaseAway = signal(false);

export function notify(text: string, href?: string): void {
  notice.value = { text, href };
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = null;
  }, SHOWN_FOR_MS);
}

export function Notices(): VNode {
  const shown = databaseAway.value
    ? { text: t().shell.databaseAway, href: undefined }
    : notice.value;
  const overBoard = /^\/(local|study|game\/|puzzles\/)/.test(useLocation().path);
  return (
    <div class={overBoard ? "notices over-board" : "notices"} role="alert">
      {shown && (
        <p>
          {/* Over a board a link could catch a press that was meant for a cell. */}
          {shown.href && !overBoard ? (
            <a key={shown.text} ref={hold} href={shown.href}>
              {shown.text}
            </a>
          ) : (
            shown.text
          )}
        </p>
      )}
    </div>
  );
}
