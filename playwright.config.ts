import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tests/browser/support/browser.ts";
import type { Shortcuts } from "./tests/browser/support/table.ts";

const executablePath = findBrowser();

// A page lives for seconds, so optimizing its scripts costs more than it saves.
const args = ["--js-flags=--disable-optimizing-compilers --single-threaded-gc"];
// Without RenderDocument a tab keeps its frame from page to page. This list takes the place of Playwright's, from
// which the headless shell needs only the other two.
if (/headless.shell/.test(executablePath))
  args.push("--in-process-gpu", "--disable-features=RenderDocument,PaintHolding,ThirdPartyStoragePartitioning");

export default defineConfig<{ generation: 13 | 14 } & Shortcuts>({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1500, height: 950 },
    reuseTabs: true,
    actionTimeout: 15_000,
    launchOptions: { executablePath, args },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
