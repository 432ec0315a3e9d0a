import { readdir } from "node:fs/promises";
import { type Plugin, runnerImport } from "vite";

const FOLDER = "src/i18n";

/** The keys of `model` that `other` lacks, or holds as another kind of value. */
export function missingKeys(model: unknown, other: unknown, path = ""): string[] {
  if (typeof model !== typeof other || other === null) return [path];
  if (typeof model !== "object") return [];
  return Object.entries(model ?? {}).flatMap(([key, value]) =>
    missingKeys(value, (other as Record<string, unknown>)[key], path ? `${path}.${key}` : key),
  );
}

/** `tsc` finds a missing key too, but a build does not run it. */
export function checkLanguages(): Plugin {
  const load = async (file: string): Promise<unknown> =>
    (await runnerImport<{ default: unknown }>(`./${FOLDER}/${file}`)).module.default;
  return {
    name: "check-languages",
    apply: "build",
    async buildStart(): Promise<void> {
      const entries = await readdir(FOLDER, { withFileTypes: true });
      const files = entries.map(({ name }) => name).filter((name) => name.endsWith(".ts"));
      const parts = entries.filter((entry) => entry.isDirectory()).map(({ name }) => `${name}/`);
      for (const part of ["", ...parts]) {
        const english = await load(`${part}en.ts`);
        for (const file of files.map((name) => part + name)) {
          const missing = missingKeys(english, await load(file));
          if (missing.length > 0) this.error(`${FOLDER}/${file} lacks ${missing.join(", ")}.`);
        }
      }
    },
  };
}
