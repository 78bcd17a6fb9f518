import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { expect, test } from "vitest";

/** The model, loaded over rules in which one piece of source text is replaced. Nothing on disk changes. */
async function modelWith(file, guard, replacement) {
  const transform = (source, id) => {
    if (!id.endsWith(`/src/${file}.ts`)) return null;
    expect(source).toContain(guard);
    return source.replace(guard, replacement);
  };
  const plugins = [{ name: "remove-guard", enforce: "pre", transform }];
  return (await runnerImport(fileURLToPath(new URL("play.ts", import.meta.url)), { plugins })).module;
}

test.each([
  ["the stamp check", "freshness", "attack/decide", "command.stamp !== status.stamp", "false"],
  ["the assignment in the stamp", "freshness", "attack/row-state", "result?.choice, cost, ", ""],
  ["the permission check", "permission", "attack/decide", "!mayGive(command.type, sender)", "false"],
  ["the stage check", "stage", "attack/decide", "RULES[command.type].stages.includes(status.stage)", "true"],
  ["the check for a repeat", "silence", "attack/decide", "receipt.command === command.id", "false"],
  ["the age limit", "age", "attack/decide", 'status.closed === "old"', "false"],
  [
    "the frozen assignment",
    "count|acceptance|freshness",
    "attack/row-state",
    "card, standing?.choice",
    "card, undefined",
  ],
  ["the keyed write", "count|shield", "vitality/ledger", "[keyOf(receipt)]", "[keyOf(receipt) + receipt.order]"],
  ["counting receipts", "count|acceptance|age", "vitality/ledger", "fold.count + receipts.length", "0"],
  ["the shield race", "shield", "vitality/tally", " && !tally.splintered[shield]", ""],
  ["reopening a blow that lost a shield", "shield", "attack/row-state", 'last?.act === "splinter" || ', ""],
  ["reopening a wound that crossed a save", "card|acceptance", "attack/row-state", ' || last?.act === "wound"', ""],
  ["folding", "bound", "vitality/ledger", "latest - fold.through < FOLD_AT", "true"],
  ["keeping open rows unfolded", "count|card|freshness", "vitality/ledger", "OPEN_FOR + 10", "10"],
])("the model fails without %s", async (_name, promises, file, guard, replacement) => {
  const { playSeeds } = await modelWith(file, guard, replacement);
  expect(() => playSeeds(0, 200)).toThrow(new RegExp(`^(${promises}):`));
});
