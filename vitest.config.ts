import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const files = readdirSync("tests/unit", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `tests/unit/${name.replaceAll("\\", "/")}`);

// Files share a process, which loads and optimizes the rules once. These calls would change the rules for the others.
const lasting = files.filter((file) => /\b(registerMethod|useArchive)\(/.test(readFileSync(file, "utf8")));

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: "100%",
    execArgv: ["--max-semi-space-size=64"],
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["tests/unit/**/*.test.ts"], exclude: lasting, isolate: false },
      },
      { extends: true, test: { name: "alone", include: lasting } },
    ],
  },
});
