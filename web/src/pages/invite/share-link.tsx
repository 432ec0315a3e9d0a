import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { copyText, isLoopback, shareableUrl } from "../../shell/links";
import { notify } from "../../shell/notices";

/** Scanners need this many blank modules around a code. */
const QUIET_ZONE = 4;

export function ShareLink({ path }: { path: string }): VNode {
  const url = shareableUrl(path);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    if (await copyText(url)) setCopied(true);
    else notify("This browser would not copy the link. Select it and copy it by hand.");
  }

  /** It rejects when the person closes the share sheet, which needs no answer. */
  const share = (): Promise<void> =>
    navigator.share({ title: "Play Hex with me", url }).catch(() => undefined);

  return (
    <>
      <div class="share-link">
        <input
          readOnly
          value={url}
          aria-label="Invite link"
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" class="button primary" onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            Share
          </button>
        )}
      </div>
      {isLoopback(url) && (
        <p class="warning fine">
          This link works only on this computer. To let others in, start the site with{" "}
          <code>--listen 0.0.0.0:{new URL(url).port || 8080}</code> and open the network address
          that it prints.
        </p>
      )}
      <QrCode text={url} />
    </>
  );
}

function QrCode({ text }: { text: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: QUIET_ZONE }), [text]);
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={modules.join("")} />
    </svg>
  );
}
