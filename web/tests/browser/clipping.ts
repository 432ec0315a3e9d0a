/** Finds text that does not fit, in the language that takes the most room. */

import { languages, load, parts } from "../../build/catalogue";
import { compile } from "../../build/languages";
import { expect } from "./fixtures";

const textOf = (tag) => parts().map((part) => compile(load(tag, part), tag));
const longestIn = (encoding) =>
  languages()
    .map((tag) => [tag, Buffer.byteLength(textOf(tag).join(""), encoding)])
    .sort((a, b) => b[1] - a[1])[0][0];
/**
 * The longest in letters, and the longest in UTF-8, which stands for the width of other scripts' letters.
 * `ALL_LANGUAGES=1` tries every one, which takes a few minutes more.
 */
const TAGS = process.env.ALL_LANGUAGES ? languages() : new Set(["utf16le", "utf8"].map(longestIn));

/** The page is in English before and after. */
export async function expectTextToFit({ page }) {
  for (const tag of TAGS) {
    await switchTo(page, tag);
    expect.soft(await page.evaluate(misfits), `${page.url()} in ${tag}`).toEqual([]);
  }
  await switchTo(page, "en");
}

/** As another tab would, so that it works under a dialog too. */
export async function switchTo(page, language) {
  await page.evaluate((language) => {
    const key = "hex.options.settings";
    localStorage.setItem(
      key,
      JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), language }),
    );
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

/** Texts that reach past the screen, or past a button, a card or a box that hides the rest. */
function misfits() {
  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, document.createRange()];
    const holder = node.parentElement;
    // A player's name and the engine's line may be cut short.
    if (
      !node.data.trim() ||
      !holder.checkVisibility({ visibilityProperty: true }) ||
      holder.closest("bdi, option, .evaluation span")
    )
      continue;
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    let fits = true;
    for (let box = holder; box; box = box.parentElement) {
      const [edges, { overflowX, overflowY }] = [
        box.getBoundingClientRect(),
        getComputedStyle(box),
      ];
      const isForScreenReaders = edges.width <= 1 && overflowX !== "visible";
      if (isForScreenReaders || (/auto|scroll/.test(overflowX) && box.matches(".scroller, ol"))) {
        fits = true;
        break;
      }
      const isBound = overflowX !== "visible" || box.matches("html, button, .button, .card");
      if (isBound && (text.left < edges.left - 1 || text.right > edges.right + 1)) fits = false;
      if (/hidden|clip/.test(overflowY) && text.bottom > edges.bottom + 4) fits = false;
      if (/auto|scroll/.test(overflowY)) break;
    }
    if (!fits) found.push(`${holder.tagName}.${holder.className}: ${node.data}`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...found, `The page is ${scrollWidth} px wide.`] : found;
}
