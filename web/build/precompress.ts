import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Writes each built text again as `.br` and `.gz`, so that the server never has to compress. */
export function precompress(): Plugin {
  return {
    name: "precompress",
    async writeBundle({ dir = "dist" }, bundle): Promise<void> {
      for (const name of Object.keys(bundle).filter((file) => /\.(html|js|css)$/.test(file))) {
        const path = join(dir, name);
        const bytes = await readFile(path);
        await writeFile(`${path}.br`, brotliCompressSync(bytes));
        await writeFile(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      }
    },
  };
}
