import * as v from "valibot";
import { checkColumns } from "../../../src/house-rules/columns.ts";
import { withPart } from "../../../src/house-rules/merge.ts";
import { ARMOR_TYPES } from "../../../src/ruleset/armor-types.ts";
import { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { readNumber } from "../../../src/util/typed-number.ts";
import { orRefusal, t } from "../../foundry/notify.ts";
import { boxesOf, partsView } from "./parts-view.ts";

/** Reading what is typed in the Rules screen's boxes. */

const FAULTS: Record<string, string> = {
  min_value: "SHIELDS.Rules.Refusal.AtLeast",
  max_value: "SHIELDS.Rules.Refusal.AtMost",
  integer: "SHIELDS.Rules.Refusal.Whole",
};

export const checkColumnNames = (ruleset: Ruleset): void =>
  checkColumns(ruleset, (type) => t(`SHIELDS.ArmorType.${type}`));

/** The ruleset with the text of the box at `path`. Throws a refusal, in the screen's own words, if it does not fit. */
export function withTyped(ruleset: Ruleset, path: string, text: string): Ruleset {
  const field = boxesOf(partsView(ruleset)).find(({ name }) => name === path)?.label ?? path;
  if (text === "") {
    if (ARMOR_TYPES.some((type) => path === `columns.${type}`)) return withPart(ruleset, path, undefined);
    throw new Refusal("SHIELDS.Rules.Refusal.Blank", { field });
  }
  if (path.startsWith("columns.")) return withPart(ruleset, path, text);
  const anyNumber = { label: field, min: -Infinity, max: Infinity, whole: false, before: null };
  const number = orRefusal(() => readNumber(text, anyNumber));
  const edited = withPart(ruleset, path, number);
  const issue = v.safeParse(Ruleset, edited).issues?.[0];
  if (!issue) return edited;
  const limit = typeof issue.requirement === "number" ? issue.requirement : "";
  throw new Refusal(FAULTS[issue.type] ?? "SHIELDS.Rules.Refusal.NotANumber", { field, limit });
}
