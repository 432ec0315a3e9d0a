import { type Plugin, runnerImport } from "vite";
import { catalogues } from "./languages.ts";

/** `runnerImport` cannot load a style sheet, and the text needs none. */
const WITHOUT_STYLES: Plugin = {
  name: "without-styles",
  enforce: "pre",
  resolveId: (id) => (id.endsWith(".css") ? "\0nothing" : null),
  load: (id) => (id === "\0nothing" ? "" : null),
};

/** Writes the pages for reading with their text in them, for crawlers that run no script. */
export function prerender(): Plugin {
  return {
    name: "prerender",
    apply: "build",
    enforce: "post",
    async generateBundle(_, bundle): Promise<void> {
      const shell = bundle["index.html"];
      if (shell?.type !== "asset") this.error("The build has no page.");
      const { module } = await runnerImport<typeof import("./static-pages")>(
        "./build/static-pages.tsx",
        { plugins: [WITHOUT_STYLES, catalogues()] },
      );
      for (const { tag, name, head, body } of module.staticPages) {
        const source = String(shell.source)
          .replace('lang="en"', `lang="${tag}"`)
          .replace(/<!-- preview -->.*<!-- \/preview -->/s, () => head)
          .replace('<div id="app">', (opening) => opening + body);
        this.emitFile({ type: "asset", fileName: `${name}.${tag}.html`, source });
      }
    },
  };
}
