import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";
import { findBrowser } from "../tests/browser/support/browser.ts";

/** One thing at a time, so that no benchmark takes a core from another, in a browser that runs as a user's does. */
export default defineConfig({
  ...tests,
  testDir: ".",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  projects: [{ name: "bench", use: { reuseTabs: false, launchOptions: { executablePath: findBrowser() } } }],
});
