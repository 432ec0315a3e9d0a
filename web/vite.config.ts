import { defineConfig } from "vite";
import { BUILD_TARGET } from "./build/browsers.ts";
import { catalogues } from "./build/languages.ts";
import { precompress } from "./build/precompress.ts";
import { prerender } from "./build/prerender.ts";

export default defineConfig({
  plugins: [catalogues(), prerender(), precompress()],
  build: {
    // The Content-Security-Policy allows no fonts from data: URLs.
    assetsInlineLimit: 0,
    target: BUILD_TARGET,
    rolldownOptions: {
      input: { index: "index.html", worker: "src/offline/worker.ts" },
      output: {
        // A service worker is known by its address, and reaches only what lies below it.
        entryFileNames: ({ name }) => (name === "worker" ? "worker.js" : "assets/[name]-[hash].js"),
        // What the first page needs is one file, instead of one for each part that others share.
        codeSplitting: {
          groups: [{ name: "site", tags: ["$initial"], test: /^(?!.*worker\.ts$)/ }],
        },
      },
    },
  },
  // `npm run dev` reloads the client as it is edited, against a server that is already running.
  server: {
    proxy: {
      "/api": { target: "http://127.0.0.1:8080" },
      "/ws": { target: "ws://127.0.0.1:8080", ws: true },
    },
  },
});
