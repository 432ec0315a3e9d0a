/** Links that leave this browser. */

import { site } from "../net/session";

export function shareableUrl(path: string): string {
  return `${site.value?.public_url ?? location.origin}${path}`;
}

export function isProjector(path: string): boolean {
  return /^\/tournament\/.+\/projector/.test(path);
}

/** Whether a link leads to whichever computer it is opened on. */
export function isLoopback(url: string): boolean {
  const host = new URL(url).hostname;
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(host);
}

/** False if the browser would not do it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served by plain HTTP, as on a home network, has no `navigator.clipboard`.
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "visually-hidden",
    });
    document.body.append(field);
    field.select();
    // Safari on iOS ignores `select` alone.
    field.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
