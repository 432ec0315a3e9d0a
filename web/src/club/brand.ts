/** The club's name, logo, colour and language. */

import { computed, effect } from "@preact/signals";
import { site } from "../net/session";

/** Until the socket has spoken, it is what the server wrote into the document. */
export function brand(part: "name" | "logo" | "accent" | "language"): string {
  if (site.value) return site.value[part] ?? "";
  const tag = part === "name" ? "application-name" : `club-${part}`;
  // There is no document while the build writes out the pages for crawlers.
  return globalThis.document?.querySelector<HTMLMetaElement>(`meta[name=${tag}]`)?.content ?? "";
}

export function siteIcon(): string {
  return brand("logo") || "/icon.svg";
}

export function showIcon(path: string): void {
  const link = document.querySelector("link[rel=icon]");
  link?.removeAttribute("type");
  link?.setAttribute("href", path);
}

export function hasClubPage(): boolean {
  return Boolean(site.value?.contact || site.value?.has_house_rules);
}

/** Resolves once the first page can be drawn in the club's colour. */
export function applyBrand(): Promise<void> | undefined {
  const [icon, accent] = [computed(siteIcon), computed(() => brand("accent"))];
  effect(() => showIcon(icon.value));
  let painted: Promise<void> | undefined;
  effect(() => {
    if (!accent.value && !painted) return;
    painted = import("./accent").then(
      ({ paintAccent }) => paintAccent(accent.peek()),
      // The site's own colour serves.
      () => undefined,
    );
  });
  return painted;
}
