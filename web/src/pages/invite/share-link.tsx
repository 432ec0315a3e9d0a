import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { lobbyTexts } from "../../lobby/texts";
import { t } from "../../settings/language";
import { copyText, isLoopback, shareableUrl } from "../../shell/links";
import { notify } from "../../shell/notices";
import { Rich } from "../../shell/rich";

/** Scanners need this many blank modules around a code. */
const QUIET_ZONE = 4;

export function ShareLink({ path, title }: { path: string; title?: string }): VNode {
  const [url, words] = [shareableUrl(path), lobbyTexts().invite];
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    if (await copyText(url)) setCopied(true);
    else notify(words.copyByHand);
  }

  /** It rejects when the person closes the share sheet, which needs no answer. */
  const share = (): Promise<void> =>
    navigator.share({ title: title ?? words.shareTitle, url }).catch(() => undefined);

  return (
    <>
      <div class="share-link">
        <input
          readOnly
          value={url}
          aria-label={words.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" class="button primary" onClick={copy}>
          {copied ? t().shell.copied : t().shell.copy}
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            {words.share}
          </button>
        )}
      </div>
      {isLoopback(url) && (
        <p class="warning fine">
          <Rich text={words.loopback(new URL(url).port || "8080")} />
        </p>
      )}
      <QrCode text={url} />
    </>
  );
}

export function QrCode({ text }: { text: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: QUIET_ZONE }), [text]);
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={lobbyTexts().invite.qr}>
      <path d={modules.join("")} />
    </svg>
  );
}
