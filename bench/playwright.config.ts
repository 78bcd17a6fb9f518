import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

/** One thing at a time, so that no benchmark takes a core from another. */
export default defineConfig({
  ...tests,
  testDir: ".",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  projects: [{ name: "bench", use: { reuseTabs: false } }],
});
