import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { command } from "../../cli/commands/table.ts";

const folder = mkdtempSync(join(tmpdir(), "system-"));
mkdirSync(join(folder, "empty"));
afterAll(() => rmSync(folder, { recursive: true }));

const least = { id: "other", title: "Other", version: "1" };
const pack = { name: "monsters", label: "Monsters", type: "Actor", path: "empty" };

test.each([
  [{}, 'has no "id"'],
  [null, "must hold an object"],
  [{ ...least, packs: "none" }, '"packs" is wrong'],
  [{ ...least, esmodules: ["main.js"] }, "names main.js"],
  [{ ...least, packs: [pack] }, '"monsters" cannot be read'],
  [least, 'the compendium "characters"'],
])("the table refuses the manifest %j, and says why", async (manifest, cause) => {
  writeFileSync(join(folder, "system.json"), `\uFEFF${JSON.stringify(manifest)}`);
  await expect(command.run(["--port", "0", "--system", folder])).rejects.toMatchObject({
    phrase: { key: "SHIELDS.Table.BadSystem", data: { cause: expect.stringContaining(cause) } },
  });
});

test.runIf(existsSync("/dev/full"))("a command whose output cannot be written fails", () => {
  const { status, stderr } = spawnSync(process.execPath, ["lib/cli.js", "convert", "-", "--json"], {
    input: "Orc: AC 6, HD 1, MV 9",
    stdio: ["pipe", openSync("/dev/full", "w"), "pipe"],
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("could not be written")]);
});
