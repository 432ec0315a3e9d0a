import type { Identifier } from "@mdn/browser-compat-data";
import { type CssNode, parse, type WalkContext, walk } from "css-tree";
import { isMissing, mdn, partsOf } from "./support";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

/** Functions are filed at any depth among the types. Their descriptions name them. */
const FUNCTIONS = byCodeInDescription(types);
const UNITS = new Map([...partsOf(types.length), ...byCodeInDescription(types.length)]);

function byCodeInDescription(parent: Identifier): Map<string, Identifier> {
  const parts = partsOf(parent).map(([, part]) => part);
  const own = parts.flatMap((part) =>
    [
      ...(part.__compat?.description ?? "").matchAll(/(?:^|, |units )<code>([\w()-]+)<\/code>/g),
    ].map(([, name]): [string, Identifier] => [name, part]),
  );
  // The shallowest entry wins, being the function itself and not one of its later uses.
  return new Map([...parts.flatMap((part) => [...byCodeInDescription(part)]), ...own]);
}

/** What a style sheet uses and one of the oldest browsers lacks. */
export function missingInCss(css: string): string[] {
  const missing = new Set<string>();
  function check(name: string, feature: Identifier | undefined, prefixes?: string[]): void {
    // A prefixed name is meant for one engine.
    if (!name.match(/^:*-/) && isMissing(feature, prefixes)) missing.add(name);
  }
  const prefixesOf = (property: string): string[] =>
    ["-webkit-", "-moz-"].filter((prefix) => css.includes(`${prefix}${property}:`));

  walk(parse(css, { parseCustomProperty: true }), function (this: WalkContext, node: CssNode) {
    // `@supports` exists to name what a browser may lack.
    if (this.atrulePrelude && this.atrule?.name === "supports") return;
    const property = this.declaration?.property ?? "";
    switch (node.type) {
      case "Atrule":
        return check(`@${node.name}`, atRules[node.name]);
      case "Feature":
        return check(`(${node.name})`, atRules.media[node.name.replace(/^(min|max)-/, "")]);
      case "FeatureRange":
        return check("media query ranges", atRules.media.range_syntax);
      case "NestingSelector":
        return check("nesting", selectors.nesting);
      case "Rule":
        return this.rule ? check("nesting", selectors.nesting) : undefined;
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return check(`:${node.name}`, selectors[node.name]);
      case "Declaration":
        return check(node.property, properties[node.property], prefixesOf(node.property));
      case "Identifier":
        if (isMissing(properties[property])) return;
        return check(`${property}: ${node.name}`, properties[property]?.[node.name]);
      case "Operator":
        if (property !== "content") return;
        return check("content: alternative text", properties.content.alt_text);
      case "Function":
        return check(`${node.name}()`, FUNCTIONS.get(`${node.name}()`));
      case "Dimension":
        return check(node.unit, UNITS.get(node.unit));
    }
  });
  return [...missing];
}
