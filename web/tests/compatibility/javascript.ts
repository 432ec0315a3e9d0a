import type { Identifier } from "@mdn/browser-compat-data";
import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";
import { transformWithOxc } from "vite";
import { BUILD_TARGET } from "../../build/browsers";
import { isMissing, mdn, partsOf } from "./support";

const { builtins } = mdn.javascript;
const INTERFACES = new Map([builtins.Intl, builtins, mdn.api].flatMap(partsOf));

/** Every interface's member of each name. */
const MEMBERS = new Map<string, Identifier[]>();
for (const [name, member] of [...INTERFACES.values()].flatMap(partsOf)) {
  MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), member]);
}

/** What a program's scripts use and one of the oldest browsers lacks. */
export async function missingInJavaScript(scripts: string[]): Promise<string[]> {
  const tooNew = (await Promise.all(scripts.map(needsLowering))).includes(true);
  return [...(tooNew ? ["newer syntax"] : []), ...missingApis(scripts)];
}

async function needsLowering(code: string): Promise<boolean> {
  const [kept, lowered] = await Promise.all(
    ["esnext", BUILD_TARGET].map((target) => transformWithOxc(code, "built.js", { target })),
  );
  return kept.code !== lowered.code;
}

function missingApis(scripts: string[]): string[] {
  const missing = new Set<string>();
  const [called, defined] = [new Set<string>(), new Set<string>()];
  function visit(node: AnyNode, code: string): void {
    if (node.type === "Identifier") {
      if (isMissing(globalNamed(node.name))) missing.add(node.name);
    } else if (node.type === "MemberExpression" && !node.computed) {
      const [owner, name] = [nameOf(node.object), nameOf(node.property)];
      if (isMissing(memberNamed(owner, name))) missing.add(`${owner}.${name}`);
    } else if (node.type === "CallExpression" || node.type === "NewExpression") {
      const { callee, arguments: values } = node;
      if (callee.type === "MemberExpression" && !callee.computed) {
        const [owner, name] = [nameOf(callee.object), nameOf(callee.property)];
        if (!memberNamed(owner, name)) called.add(name);
      }
      // The build cannot lower a regular expression. It makes it a string, which fails when it runs.
      if (nameOf(callee) === "RegExp" && isConstant(values[0])) {
        missing.add(code.slice(node.start, node.end));
      }
    } else if (node.type === "Property" || node.type === "MethodDefinition") {
      defined.add(nameOf(node.key));
    }
  }
  for (const code of scripts) {
    full(parse(code, { ecmaVersion: "latest", sourceType: "module" }), (node) => visit(node, code));
  }
  // Built code has no types, so a method counts as missing if it is in every interface that has it.
  for (const name of called) {
    if (!defined.has(name) && MEMBERS.get(name)?.every((member) => isMissing(member))) {
      missing.add(`.${name}()`);
    }
  }
  return [...missing];
}

function nameOf(node: AnyNode): string {
  return node.type === "Identifier" ? node.name : "";
}

function isConstant(node: AnyNode | undefined): boolean {
  return node?.type === "TemplateLiteral"
    ? node.expressions.length === 0
    : node?.type === "Literal";
}

function globalNamed(name: string): Identifier | undefined {
  return INTERFACES.get(name) ?? mdn.api.Window[name];
}

/** Of a global: `Object.groupBy`, or `navigator.share`, whose interface has a capital letter. */
function memberNamed(owner: string, name: string): Identifier | undefined {
  if (owner === "window" || owner === "globalThis") return globalNamed(name);
  if (!globalNamed(owner)) return undefined;
  const members = INTERFACES.get(owner.replace(/^./, (first) => first.toUpperCase()));
  return members?.[`${name}_static`] ?? members?.[name];
}
