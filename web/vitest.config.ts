import { defineConfig } from "vitest/config";
import { catalogues } from "./build/languages.ts";

export default defineConfig({
  plugins: [catalogues()],
  test: { include: ["tests/unit/*.test.ts"] },
});
