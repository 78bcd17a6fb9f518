import { Refusal } from "../../../src/util/phrase.ts";
import { readRulesFile, writeRulesFile } from "../../../src/house-rules/file.ts";
import { tryOutImported } from "../../../src/odds/try-out.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { inform, say } from "../../foundry/notify.ts";
import { inSlices } from "../../foundry/slices.ts";

export function exportRules(ruleset: Ruleset): void {
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(writeRulesFile(ruleset))}`;
  Object.assign(document.createElement("a"), { href, download: `${ruleset.preset}-rules.json` }).click();
}

export async function importRules(file: File, before: Ruleset): Promise<Ruleset> {
  try {
    const ruleset = await readRulesFile(file, before);
    await inSlices(tryOutImported(ruleset, before), new AbortController().signal);
    inform({ key: "SHIELDS.Rules.Imported", data: { file: file.name } });
    return ruleset;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal("SHIELDS.Rules.Refusal.NotImported", { file: file.name, cause: say(error.phrase) });
  }
}
