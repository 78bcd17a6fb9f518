import { defineConfig } from "@playwright/test";
import everything from "./playwright.config.ts";

/** What `npm test` runs: every test as 14, and as 13 those in which the generations can differ. */
export default defineConfig(everything, {
  use: { precompile: true, unpainted: true },
  // A worker that changes project starts a new browser, so only one does.
  projects: [{ name: "v13", grep: /@both/, workers: 1 }],
});
