import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLanguage } from "../../tools/lang.ts";

const keysOf = (strings, path) =>
  typeof strings === "string"
    ? [path]
    : Object.entries(strings).flatMap(([name, inner]) => keysOf(inner, `${path}.${name}`));

const keys = keysOf((await readLanguage("en")).SHIELDS, "SHIELDS");
const source = ["src", "module", "cli", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${String(file)}`))
  .filter((path) => /\.(ts|hbs)$/.test(path))
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");

/** Whole keys, and the beginnings of keys that are finished as the code runs. */
const named = [...new Set(source.match(/SHIELDS\.[\w.-]*/g))];

test("every string that the source names is in lang/en", () => {
  expect(named.filter((name) => !keys.some((key) => key.startsWith(name)))).toEqual([]);
});

test("every string in lang/en is named by the source", () => {
  const isNamed = (key) => named.some((name) => key === name || key.startsWith(name.endsWith(".") ? name : `${name}.`));
  expect(keys.filter((key) => !isNamed(key))).toEqual([]);
});
