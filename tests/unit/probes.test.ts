import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import words from "../../lang/en/Probe.json" with { type: "json" };
import { CONTRARY_HOSTS } from "../browser/support/contrary-hosts.ts";

const [, section = ""] = readFileSync("docs/foundry-api.md", "utf8").split("## Unconfirmed");

test("the self-check has a line for each unconfirmed assumption, in the same words", () => {
  const rows = [...section.matchAll(/^\| `(\w+)` \| (.*) \| (?:script|hand) \|$/gm)];
  expect(Object.fromEntries(rows.map(([, name, text]) => [name, text?.replaceAll("`", "")]))).toEqual(words.Assumption);
  // A heading and its rule are the only other lines of any table or list.
  expect(section.match(/^[-|*]/gm)).toHaveLength(rows.length + 2);
});

test("each assumption has a step to try, or a table that its probe is seen to fail on", () => {
  const namesBy = (how: string) =>
    [...section.matchAll(new RegExp(`^\\| \`(\\w+)\`.* ${how} \\|$`, "gm"))].map(([, name]) => name);
  expect(namesBy("hand")).toEqual(Object.keys(words.Step));
  expect(namesBy("script")).toEqual(Object.keys(CONTRARY_HOSTS));
});
