/** Short messages that show for a moment above any page. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";

const SHOWN_FOR_MS = 5000;

const notice = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = null;
  }, SHOWN_FOR_MS);
}

export function Notices(): VNode {
  return (
    <div class="notices" role="alert">
      {notice.value && <p>{notice.value}</p>}
    </div>
  );
}
