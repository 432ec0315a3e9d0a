/** Keeps the document in step with the settings. */

import { effect } from "@preact/signals";
import { applyBrand, brand } from "../club/brand";
import { notify } from "../shell/notices";
import { chooseLanguage, LANGUAGES, languageTag, loadLanguage, t } from "./language";
import { settings } from "./settings";

function wantedLanguage(): string {
  const preferred = [settings.value.language, ...navigator.languages, brand("language")];
  return chooseLanguage(preferred, LANGUAGES);
}

/** Resolves once there are words to draw a page with. */
export async function applySettings(): Promise<void> {
  const root = document.documentElement;
  function paintBrowserBar(): void {
    const color = getComputedStyle(document.body).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
  }
  effect(() => {
    root.dataset.theme = settings.value.theme;
    paintBrowserBar();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paintBrowserBar);

  await Promise.all([applyBrand(), loadLanguage(wantedLanguage()).catch(() => loadLanguage("en"))]);
  effect(() => {
    loadLanguage(wantedLanguage()).catch(() => notify(t().shell.unreachable));
  });
  effect(() => {
    root.lang = languageTag();
  });
}
