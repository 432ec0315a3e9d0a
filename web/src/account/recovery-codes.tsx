import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { me } from "../net/session";
import { copyText } from "../shell/links";
import { notify } from "../shell/notices";

/** New codes. The server shows them once, so they stay on offer here until they are put away. */
export const freshCodes = signal<{ player: string; codes: string[] } | null>(null);

export function FreshCodes(): VNode | null {
  const fresh = freshCodes.value;
  if (!fresh || fresh.player !== me.value?.id) return null;
  const text = `Hex recovery codes for ${me.value.name} at ${location.host}\n\n${fresh.codes.join("\n")}\n`;
  const copy = async (): Promise<void> =>
    notify((await copyText(text)) ? "Codes copied." : "Select the codes and copy them by hand.");
  const putAway = (): void => {
    freshCodes.value = null;
  };
  return (
    <section class="card codes" aria-labelledby="fresh-codes">
      <h2 id="fresh-codes">Save your recovery codes</h2>
      <p class="fine">If you forget your password, each of these lets you set a new one, once.</p>
      <ul>
        {fresh.codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div class="row">
        <a
          class="button small"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          download="hex-recovery-codes.txt"
        >
          Download
        </a>
        <button type="button" class="button small" onClick={copy}>
          Copy
        </button>
        <button type="button" class="button small primary" onClick={putAway}>
          I have saved them
        </button>
      </div>
    </section>
  );
}
