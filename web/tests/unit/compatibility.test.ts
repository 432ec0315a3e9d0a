import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../build/browsers";
import { missingInCss } from "../compatibility/css";
import { missingInJavaScript } from "../compatibility/javascript";
import { hasFeature, mdn } from "../compatibility/support";

const SLOW_MS = 120_000;

/** What the site uses although an old browser lacks it, and what happens there. */
const OPTIONAL_CSS = {
  "(scripting)": "The text for crawlers shows until the script replaces it.",
  "cursor: default": "An iPhone has no pointer.",
  "cursor: pointer": "An iPhone has no pointer.",
  "font-family: ui-monospace": "The next family serves.",
  "forced-color-adjust": "Safari has no forced colours to opt out of.",
  "justify-content: safe": "The study panel starts at the top instead of being centred.",
  resize: "The import field keeps its size.",
  "scrollbar-width": "Scroll bars have their usual width.",
  "text-wrap": "Lines are not balanced.",
};
const OPTIONAL_JAVASCRIPT = {
  ".getSubscription()": "Behind canPush().",
  ".moveBefore()": "Preact checks for it.",
  ".showNotification()": "Only a push message leads to it.",
  ".subscribe()": "Behind canPush().",
  ".unsubscribe()": "Behind canPush().",
  Notification: "Behind canPush().",
  "Notification.permission": "Behind canPush().",
  "Notification.requestPermission": "Behind canPush().",
  "Symbol.dispose": "Signals use it as a key, for which undefined serves as well.",
  "navigator.share": "The Share button is left out.",
};

const built = new Map<string, string>();

function builtFiles(ending: string): string[] {
  const files = [...built].filter(([name]) => name.endsWith(ending)).map(([, text]) => text);
  expect(files).not.toEqual([]);
  return files;
}

beforeAll(async () => {
  const folder = await mkdtemp(join(tmpdir(), "hex-built-"));
  const env = { ...process.env, NODE_ENV: "production" };
  await promisify(execFile)("npm", ["run", "build", "--", "--outDir", folder], { env });
  for (const name of await readdir(folder, { recursive: true })) {
    if (/\.(css|js|html)$/.test(name)) built.set(name, await readFile(join(folder, name), "utf8"));
  }
  await rm(folder, { recursive: true });
}, SLOW_MS);

test(
  "the built styles need nothing that the oldest browsers lack",
  () => {
    const missing = new Set(builtFiles(".css").flatMap(missingInCss));
    expect([...missing].sort()).toEqual(Object.keys(OPTIONAL_CSS).sort());
  },
  SLOW_MS,
);

test(
  "the built scripts need nothing that the oldest browsers lack",
  async () => {
    const missing = await missingInJavaScript(builtFiles(".js"));
    expect(missing.sort()).toEqual(Object.keys(OPTIONAL_JAVASCRIPT).sort());
  },
  SLOW_MS,
);

test.each([
  [":root{--a:light-dark(red,blue)}", "light-dark()"],
  ["a{color:color-mix(in srgb,red,blue)}", "color-mix()"],
  ["a{top:calc(1px*sin(1deg))}", "sin()"],
  ["a{& b{color:red}}", "nesting"],
  ["a:has(b){color:red}", ":has"],
  ["a{overflow:clip}", "overflow: clip"],
  ["a{user-select:none}", "user-select"],
  ["a{width:1cqw}", "cqw"],
  ['a{content:"a"/""}', "content: alternative text"],
  ["@container (min-width:1px){a{color:red}}", "@container"],
  ["@media (width<=1px){a{color:red}}", "media query ranges"],
])("the check finds what is too new in %s", (css, feature) => {
  expect(missingInCss(css)).toEqual([feature]);
});

test.each([
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["a.with(0, 1)", ".with()"],
  ["a.toSorted()", ".toSorted()"],
  ["Object.groupBy(a, b)", "Object.groupBy"],
  ["document.startViewTransition(a)", "document.startViewTransition"],
  ["new OffscreenCanvas(1, 1)", "OffscreenCanvas"],
  ["requestIdleCallback(a)", "requestIdleCallback"],
  ["class A { static {} }", "newer syntax"],
  ["/(?<=a)b/.test(c)", "newer syntax"],
  ["RegExp(`(?<=a)b`)", "RegExp(`(?<=a)b`)"],
])("the check finds what is too new in %s", async (code, feature) => {
  expect(await missingInJavaScript([code])).toEqual([feature]);
});

test("the line for old browsers names the oldest versions, and shows in just the ones before", () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  for (const page of builtFiles(".html")) {
    expect(page).toContain(`Chrome ${chrome}, Firefox ${firefox}, Safari ${safari}`);
    expect(page).toContain(`Chrome ${chrome}、Firefox ${firefox}、Safari ${safari}`);
  }
  // The condition in too-old.css.
  const hidden = (browser: string, version: string): boolean =>
    hasFeature(browser, version, mdn.css.types.length.viewport_percentage_units_dynamic) &&
    (browser !== "firefox" ||
      hasFeature(browser, version, mdn.css.properties["animation-composition"]));
  for (const [browser, oldest] of Object.entries(OLDEST_BROWSERS)) {
    const before = String(Number(oldest) - 0.1);
    expect([hidden(browser, before), hidden(browser, oldest)], browser).toEqual([false, true]);
  }
});
