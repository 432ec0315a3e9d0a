import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

/** Writes each built file again as `.br` and `.gz`, so that the server never has to compress. */
function precompress(): Plugin {
  return {
    name: "precompress",
    async writeBundle({ dir = "dist" }, bundle): Promise<void> {
      for (const name of Object.keys(bundle)) {
        const path = join(dir, name);
        const bytes = await readFile(path);
        await writeFile(`${path}.br`, brotliCompressSync(bytes));
        await writeFile(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      }
    },
  };
}

export default defineConfig({
  plugins: [precompress()],
  // The Content-Security-Policy allows no data: URLs.
  build: { assetsInlineLimit: 0 },
  // `npm run dev` reloads the client as it is edited, against a server that is already running.
  server: {
    proxy: {
      "/api": { target: "http://127.0.0.1:8080" },
      "/ws": { target: "ws://127.0.0.1:8080", ws: true },
    },
  },
});
