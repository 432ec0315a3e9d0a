/**
 * The oldest browsers that the site works in, by their names in MDN's compatibility data. The build
 * lowers syntax for them, and `tests/unit/compatibility.test.ts` checks what it writes.
 */
export const OLDEST_BROWSERS = {
  chrome: "108",
  firefox: "115",
  safari: "15.4",
  safari_ios: "15.4",
};

/** The same, as Vite names them. */
export const BUILD_TARGET: string[] = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace("safari_ios", "ios") + version,
);
