import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { install } from "../../cli/commands/install.ts";
import { findDataFolder } from "../../cli/data-folder.ts";

let home;
const at = (path) => join(home, path);
const find = (given, platform = "linux", env = {}) => findDataFolder(given, { platform, home, env });

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  }
}

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "install-"));
});
afterEach(() => rmSync(home, { recursive: true }));

describe("finding Foundry's data", () => {
  test.each([
    ["linux", ".local/share/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
  ])("on %s it is in %s, and its absence is explained", (platform, folder) => {
    expect(() => find(undefined, platform)).toThrow("Install.NotFound");
    write({ [`${folder}/Data/worlds/keep`]: "" });
    expect(find(undefined, platform)).toBe(at(`${folder}/Data`));
  });

  test("data that the GM has moved is followed, and the environment wins over that", () => {
    const options = "\uFEFF" + JSON.stringify({ dataPath: at("moved") });
    write({ "FoundryVTT/Config/options.json": options, "FoundryVTT/Data/a": "", "moved/Data/a": "", "env/Data/a": "" });
    expect(find(undefined)).toBe(at("moved/Data"));
    expect(find(undefined, "linux", { FOUNDRY_VTT_DATA_PATH: at("env") })).toBe(at("env/Data"));
    expect(find(at("FoundryVTT"), "linux", { FOUNDRY_VTT_DATA_PATH: at("env") })).toBe(at("FoundryVTT/Data"));
  });

  test("the user data folder and its Data folder mean the same", () => {
    write({ "my games/Data/systems/other/system.json": "{}" });
    for (const given of [at("my games"), at("my games/Data/"), "~/my games"])
      expect(find(given)).toBe(at("my games/Data"));
  });

  test("a wrong folder or broken options are refused with the cause", () => {
    write({ "photos/cat.png": "", "FoundryVTT/Config/options.json": "{" });
    expect(() => find(at("nowhere"))).toThrow("Install.NoSuchFolder");
    expect(() => find(at("photos/cat.png"))).toThrow("Install.NoSuchFolder");
    expect(() => find(at("photos"))).toThrow("Install.NotFoundry");
    expect(() => find("")).toThrow("Install.BlankFolder");
    expect(() => find(undefined)).toThrow("Install.BadOptions");
  });
});

describe("installing", () => {
  const ours = "Data/systems/splintered-shields";
  const run = () => install(at("dist"), at("Data"));
  beforeEach(() => write({ "dist/system.json": "new", "Data/systems/other/system.json": "other" }));

  test("an earlier copy is replaced whole and other systems stay", () => {
    write({ [`${ours}/system.json`]: "old", [`${ours}/stale.js`]: "" });
    run();
    expect(readdirSync(at("Data/systems"))).toEqual(["other", "splintered-shields"]);
    expect(readdirSync(at(ours))).toEqual(["system.json"]);
    expect(readFileSync(at(`${ours}/system.json`), "utf8")).toBe("new");
  });

  test("what a killed install left behind is cleared away, and the GM's own backup is not", () => {
    write({
      "Data/systems/.splintered-shields-a1B2c3/new/system.json": "",
      "Data/systems/.splintered-shields-old/a": "",
    });
    run();
    expect(readdirSync(at("Data/systems"))).toEqual([".splintered-shields-old", "other", "splintered-shields"]);
  });

  test("a link, in place of the system or inside it, goes without harm to what it points at", () => {
    write({ "mine/notes.txt": "keep" });
    symlinkSync(at("mine"), at(ours), "junction");
    run();
    symlinkSync(at("mine"), at(`${ours}/art`), "junction");
    run();
    expect(readdirSync(at("mine"))).toEqual(["notes.txt"]);
    expect(readdirSync(at(ours))).toEqual(["system.json"]);
  });

  test("a checkout of the source is never replaced, and nothing is installed before a build", () => {
    write({ [`${ours}/dist/system.json`]: "mine" });
    expect(() => install(at(`${ours}/dist`), at("Data"))).toThrow("Install.WorkingCopy");
    write({ [`${ours}/.git/HEAD`]: "" });
    expect(run).toThrow("Install.WorkingCopy");
    expect(() => install(at("unbuilt"), at("Data"))).toThrow("NoSystem");
    expect(readdirSync(at(ours))).toEqual([".git", "dist"]);
  });
});
