/** What MDN's data says of the oldest browsers that the site works in. */

import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "../../build/browsers";

/** Node reads these 20 MB of JSON much faster than Vite would transform them. */
export const mdn: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A feature that the data does not know, such as a name of the site's own, is not missing. */
export function isMissing(feature: Identifier | undefined, prefixes: string[] = []): boolean {
  return Object.entries(OLDEST_BROWSERS).some(
    ([browser, version]) => !hasFeature(browser, version, feature, prefixes),
  );
}

export function hasFeature(
  browser: string,
  version: string,
  feature: Identifier | undefined,
  prefixes: string[] = [],
): boolean {
  if (!feature?.__compat) return true;
  const reached = (release: string | false | undefined): boolean =>
    Number(String(release).replace("≤", "")) <= Number(version);
  const statements: SimpleSupportStatement[] = [feature.__compat.support[browser] ?? []].flat();
  return statements.some(
    ({ version_added, version_removed, flags, prefix, alternative_name }) =>
      reached(version_added) &&
      !reached(version_removed) &&
      !flags &&
      !alternative_name &&
      (!prefix || prefixes.includes(prefix)),
  );
}

/** The features directly below one, with their names. */
export function partsOf(feature: Identifier): [string, Identifier][] {
  return Object.entries(feature).filter(([name]) => name !== "__compat");
}
