import { columnsOf, MAX_COLUMNS, type Ruleset } from "../ruleset/ruleset.ts";
import { Refusal } from "../util/phrase.ts";
import { plainNotation } from "../util/typed-text.ts";

/**
 * Throws a refusal unless a weapon card has room for every armor column, and their names tell them apart. Only new rules
 * are checked, so that a world which already has such columns goes on playing. `usualName` names an armor type.
 */
export function checkColumns(ruleset: Ruleset, usualName = (type: string) => type): void {
  const ids = columnsOf(ruleset);
  if (ids.length > MAX_COLUMNS) throw new Refusal("SHIELDS.Rules.Refusal.TooManyColumns", { limit: MAX_COLUMNS });
  const names = ids.map((id) => ruleset.columns[id] ?? usualName(id));
  const plain = names.map(plainNotation);
  const name = names.find((each, at) => plain.indexOf(plainNotation(each)) < at);
  if (name !== undefined) throw new Refusal("SHIELDS.Rules.Refusal.ColumnTaken", { name });
}
