/**
 * Compiles each Fluent file to a module of plain strings and functions, so that a page needs no parser.
 * The message `board-played` becomes `board.played`, and `--` stands for a dash within a name.
 */

import { basename, dirname } from "node:path";
import type { Expression, Pattern } from "@fluent/syntax";
import type { Plugin } from "vite";
import { FOLDER, isUnreviewed, keyOf, languages, load, parts, type Text } from "./catalogue.ts";

/** These are not for the client. */
const OTHER_PARTS = ["glossary", "server"];

type Tree = Map<string, Tree | Text>;

export function catalogues(): Plugin {
  return {
    name: "catalogues",
    enforce: "pre",
    buildStart(): void {
      for (const tag of languages()) for (const part of OTHER_PARTS) load(tag, part);
    },
    load(id): string | null {
      const [path = "", query = ""] = id.split("?");
      if (!path.endsWith(".ftl")) return null;
      const [tag, part] = [basename(dirname(path)), basename(path, ".ftl")];
      if (query.includes("unreviewed")) return `export default ${isUnreviewed(tag)}`;
      this.addWatchFile(`${FOLDER}en/${part}.ftl`);
      return `export default ${compile(load(tag, part), tag)}`;
    },
  };
}

/** An expression whose value is the texts. */
export function compile(texts: Text[], tag: string): string {
  // It is written into each module, which then needs no other. A player can be called "null".
  const select = `(value, variants, otherwise) =>
    (value === "null" ? null : variants[value === "" ? null : (value ?? null)]) ??
    (typeof value === "number" ? variants[new Intl.PluralRules("${tag}").select(value)] : null) ?? otherwise`;
  const body = write(treeOf(texts), ",", "", (text) => {
    const names = [...text.variables.keys()].map((name) =>
      text.asFields ? `${name}: $${name}` : `$${name}`,
    );
    const parameters = text.asFields ? `{ ${names} }` : names;
    return `${names.length > 0 ? `(${parameters}) => ` : ""}${template(text.pattern)}`;
  });
  return body.includes("$select(") ? `(($select) => (${body}))(${select})` : body;
}

/** The source of `src/texts.ts`. */
export function declarations(): string {
  const own = parts().filter((part) => !OTHER_PARTS.includes(part));
  const trees: Tree = new Map(own.map((part) => [part, treeOf(load("en", part))]));
  const body = write(trees, ";", "", ({ variables, asFields }) => {
    const list = [...variables].map(([name, type]) => `${name}: ${type}`).join(", ");
    if (!list) return "string";
    return asFields ? `(fields: { ${list} }) => string` : `(${list}) => string`;
  });
  return `// Generated from locales/en. After changing a file there, run: npm run texts\n\nexport interface Texts ${body}\n`;
}

function treeOf(texts: Text[]): Tree {
  const root: Tree = new Map();
  for (const text of texts) {
    const names = text.id.split(/(?<!-)-(?!-)/).map((name) => name.replace("--", "-"));
    let tree = root;
    for (const name of names.slice(0, -1)) {
      const branch = tree.get(name) ?? new Map();
      if (!(branch instanceof Map)) throw new Error(`${text.id} begins with another text's name.`);
      tree.set(name, branch);
      tree = branch;
    }
    tree.set(names.at(-1) ?? "", text);
  }
  return root;
}

/** Names that count from 0 make an array. */
function write(tree: Tree, end: string, indent: string, leaf: (text: Text) => string): string {
  const inner = `${indent}  `;
  const values = [...tree.values()].map((node) =>
    node instanceof Map ? write(node, end, inner, leaf) : leaf(node),
  );
  if (tree.has("0")) return `[${values.join(", ")}]`;
  const lines = [...tree.keys()].map(
    (name, index) => `${inner}${name.includes("-") ? `"${name}"` : name}: ${values[index]}${end}\n`,
  );
  return `{\n${lines.join("")}${indent}}`;
}

function template({ elements }: Pattern): string {
  const pieces = elements.map((element) =>
    element.type === "TextElement"
      ? element.value.replace(/[\\`$]/g, "\\$&")
      : `\${${code(element.expression)}}`,
  );
  return `\`${pieces.join("")}\``;
}

function code(expression: Expression): string {
  if (expression.type === "VariableReference") return `$${expression.id.name}`;
  if (expression.type === "StringLiteral") return JSON.stringify(expression.parse().value);
  if (expression.type !== "SelectExpression")
    throw new Error(`${expression.type} is not supported.`);
  const { selector, variants } = expression;
  const listed = variants
    .filter((variant) => !variant.default)
    .map((variant) => `${keyOf(variant)}: ${template(variant.value)}`);
  const otherwise = variants
    .filter((variant) => variant.default)
    .map(({ value }) => template(value));
  // A player can be called "constructor".
  return `$select(${code(selector)}, { __proto__: null, ${listed} }, ${otherwise})`;
}
