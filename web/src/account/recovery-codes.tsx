import "../styles/codes.css";
import type { VNode } from "preact";
import { me } from "../net/session";
import { t } from "../settings/language";
import { copyText } from "../shell/links";
import { notify } from "../shell/notices";
import { freshCodes } from "./fresh-codes";
import { accountTexts } from "./texts";

export function FreshCodes(): VNode | null {
  const fresh = freshCodes.value;
  if (!fresh || fresh.player !== me.value?.id) return null;
  const words = accountTexts().account;
  const text = `${words.codesFile(me.value.name, location.host)}\n\n${fresh.codes.join("\n")}\n`;
  const copy = async (): Promise<void> =>
    notify((await copyText(text)) ? words.codesCopied : words.copyCodesByHand);
  const putAway = (): void => {
    freshCodes.value = null;
  };
  return (
    <section class="card codes" aria-labelledby="fresh-codes">
      <h2 id="fresh-codes">{words.saveCodes}</h2>
      <p class="fine">{words.codesExplained}</p>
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
          {words.download}
        </a>
        <button type="button" class="button small" onClick={copy}>
          {t().shell.copy}
        </button>
        <button type="button" class="button small primary" onClick={putAway}>
          {words.saved}
        </button>
      </div>
    </section>
  );
}
