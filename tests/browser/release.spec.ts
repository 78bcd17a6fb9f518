import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expectLeft, pressOnCard, seats, strike } from "./support/fight.ts";
import { expect, test } from "./support/table.ts";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

function pack(folder: string, env: object) {
  execFileSync(process.execPath, ["tools/package.js", folder], { env: { ...env }, stdio: "pipe" });
  return JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
}

test("a release takes its URLs from its repository alone, and plays once unzipped", async ({ table }, info) => {
  const folder = info.outputPath();
  const plain = pack(folder, {});
  expect(plain.version).toBe(version);
  expect(JSON.stringify(plain)).not.toMatch(/https?:|"verified"/);
  const url = "https://example.org/owner/name";
  expect(() => pack(folder, { RELEASE_REPOSITORY_URL: url, RELEASE_TAG: "v99" })).toThrow(/The tag is v99/);
  const manifest = pack(folder, { RELEASE_REPOSITORY_URL: url, RELEASE_TAG: `v${version}` });
  expect(manifest).toMatchObject({
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/splintered-shields.zip`,
  });

  const system = join(folder, "unzipped");
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(folder, "splintered-shields.zip"))))) {
    mkdirSync(dirname(join(system, path)), { recursive: true });
    writeFileSync(join(system, path), bytes);
  }
  expect(JSON.parse(readFileSync(join(system, "system.json"), "utf8"))).toEqual(manifest);
  await table.start({ system });
  const [gm] = await seats(table, "gm");
  await pressOnCard(gm, await strike(gm, "Brannoch", "Sword", ["Goblin 1"], 2, 5), "Apply 5 hp");
  await expectLeft(gm, "Goblin 1", 1);
});
