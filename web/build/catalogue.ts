/** Reads the Fluent files in `locales`, and checks a translation against English. See docs/translating.md. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Expression, lineOffset, type Pattern, parse, type Variant } from "@fluent/syntax";

export const FOLDER = fileURLToPath(new URL("../locales/", import.meta.url));
/** A language has this mark for as long as its `main.ftl` holds the line. */
const UNREVIEWED = "### Machine-translated, and not yet read by a native speaker.";
const PLURALS = ["zero", "one", "two", "few", "many"];

/** What the comment above an English message declares. */
export interface Signature {
  /** Each variable's TypeScript type, in the order of the arguments. */
  variables: Map<string, string>;
  /** Whether they come as the fields of one argument. */
  asFields: boolean;
}

export interface Text extends Signature {
  id: string;
  pattern: Pattern;
}

export function languages(): string[] {
  return readdirSync(FOLDER).sort();
}

/** The names of the files, which are the same in each language. */
export function parts(): string[] {
  return readdirSync(`${FOLDER}en`)
    .map((name) => name.replace(".ftl", ""))
    .sort();
}

export function isUnreviewed(tag: string): boolean {
  return sourceOf(tag, "main").includes(UNREVIEWED);
}

export function sourceOf(tag: string, part: string): string {
  const path = `${FOLDER}${tag}/${part}.ftl`;
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

export function load(tag: string, part: string): Text[] {
  return merge(sourceOf("en", part), sourceOf(tag, part), `locales/${tag}/${part}.ftl`);
}

/** Every English text, translated if it has been. Throws for a translation that could not be shown. */
export function merge(english: string, translation: string, file: string): Text[] {
  const translated = new Map(read(translation, file).map(({ id, pattern }) => [id, pattern]));
  return read(english, file.replace(/\/.*\//, "/en/")).map((text) => {
    const pattern = translated.get(text.id) ?? text.pattern;
    const fault = faultOf(pattern, text);
    if (fault) throw new Error(`${file}: ${text.id} ${fault}.`);
    return { ...text, pattern };
  });
}

export function read(source: string, file: string): Text[] {
  // Some editors begin a file with a byte order mark.
  return parse(source.replace(/^\uFEFF/, ""), {}).body.flatMap((entry) => {
    if (entry.type === "Junk") {
      const line = lineOffset(source, entry.span?.start ?? 0) + 1;
      throw new Error(`${file}, line ${line}: ${entry.annotations[0]?.message}.`);
    }
    if (entry.type !== "Message" || !entry.value) return [];
    const comment = entry.comment?.content ?? "";
    const declared = [...comment.matchAll(/^\$(\w+) \((.+?)\)/gm)];
    const variables = new Map(declared.map(([, name = "", type = ""]) => [name, type]));
    return {
      id: entry.id.name,
      pattern: entry.value,
      variables,
      asFields: /^Fields:/m.test(comment),
    };
  });
}

export function keyOf({ key }: Variant): string {
  return key.type === "Identifier" ? key.name : key.value;
}

function faultOf(pattern: Pattern, { variables, pattern: english }: Text): string | undefined {
  const used = new Set<string>();
  for (const part of expressions(pattern)) {
    const inner = part.type === "SelectExpression" ? part.selector : part;
    if (part.type === "StringLiteral") continue;
    if (inner.type !== "VariableReference") return "has something other than a $variable in { }";
    const [name, type] = [inner.id.name, variables.get(inner.id.name)];
    if (!type) return `has $${name}, which the English text does not offer`;
    used.add(name);
    const keys = part.type === "SelectExpression" ? part.variants.map(keyOf) : [];
    const wrong = keys.find((key) => !canBe(type, key));
    if (wrong) return `has [${wrong}], which $${name} can never be`;
  }
  for (const part of expressions(english)) {
    if (part.type === "VariableReference" && !used.has(part.id.name))
      return `lacks $${part.id.name}`;
  }
  const [own, wanted] = [linksIn(pattern), linksIn(english)];
  const lost =
    wanted.find((link) => !own.includes(link)) ?? own.find((link) => !wanted.includes(link));
  return lost && `differs from the English text in the link ${lost.slice(1)}`;
}

function linksIn(pattern: Pattern): string[] {
  return JSON.stringify(pattern).match(/\]\([/#h].*?\)/g) ?? [];
}

function canBe(type: string, key: string): boolean {
  if (type.includes("number") && (PLURALS.includes(key) || /^\d+$/.test(key))) return true;
  if (type === "boolean" && ["true", "false"].includes(key)) return true;
  // An empty text selects [null].
  return (
    key === "other" || type.includes(`"${key}"`) || (key === "null" && /null|string/.test(type))
  );
}

function expressions({ elements }: Pattern): Expression[] {
  return elements.flatMap((element) => {
    if (element.type !== "Placeable") return [];
    const { expression } = element;
    const variants = expression.type === "SelectExpression" ? expression.variants : [];
    return [expression, ...variants.flatMap(({ value }) => expressions(value))];
  });
}
