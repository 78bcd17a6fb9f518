import * as v from "valibot";
import { ARMOR_TYPES } from "../../../src/ruleset/armor-types.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { readRuleset } from "../../../src/house-rules/check.ts";
import { withMethod, withNewColumn, withoutColumn, withPreset } from "../../../src/house-rules/editing.ts";
import { changesOf } from "../../../src/house-rules/file.ts";
import { columnsOf, MAX_COLUMNS, Ruleset } from "../../../src/ruleset/ruleset.ts";
import { orRefusal } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { columnName } from "../../world/words.ts";
import { labelAt } from "./parts-view.ts";

const FAULTS: Record<string, string> = {
  min_value: "SHIELDS.Rules.Refusal.AtLeast",
  max_value: "SHIELDS.Rules.Refusal.AtMost",
  integer: "SHIELDS.Rules.Refusal.Whole",
};

/** Why a field on the screen cannot hold what was typed, in the screen's own words. */
function faultInField(ruleset: Ruleset): Refusal | null {
  const issue = v.safeParse(Ruleset, ruleset).issues?.[0];
  const field = issue && labelAt(v.getDotPath(issue) ?? "", ruleset);
  if (!field) return null;
  const limit = typeof issue.requirement === "number" ? issue.requirement : "";
  return new Refusal(FAULTS[issue.type] ?? "SHIELDS.Rules.Refusal.Blank", { field, limit });
}

/** The rules on the screen: the world's own until the GM edits them, and then perhaps not playable. */
export class Draft {
  edits: Ruleset | null = null;

  get ruleset(): Ruleset {
    return this.edits ?? currentRuleset();
  }

  get checked(): Ruleset | Refusal {
    return faultInField(this.ruleset) ?? orRefusal(() => readRuleset(this.ruleset));
  }

  /** Why the stored rules are not the ones in play, if so. */
  get unplayable(): Refusal | null {
    const stored = orRefusal(() => readRuleset(game.settings.get(SYSTEM_ID, "ruleset")));
    return stored instanceof Refusal ? stored : null;
  }

  get isEdited(): boolean {
    return JSON.stringify(changesOf(this.ruleset)) !== JSON.stringify(changesOf(currentRuleset()));
  }

  set(path: string, value: string | number | boolean): void {
    const { ruleset } = this;
    const renamed = ARMOR_TYPES.find((type) => path === `columns.${type}`);
    if (path === "preset") this.edits = withPreset(ruleset, String(value));
    else if (path === "method") this.edits = withMethod(ruleset, String(value));
    else if (renamed && value === "") this.edits = withoutColumn(ruleset, renamed);
    else {
      // Presets and methods share their numbers with every ruleset made from them.
      this.edits = structuredClone(ruleset);
      foundry.utils.setProperty(this.edits, path, value);
    }
  }

  addColumn(name: string): void {
    const { ruleset } = this;
    if (!name) throw new Refusal("SHIELDS.Rules.Refusal.NoColumnName");
    if (columnsOf(ruleset).some((id) => columnName(id, ruleset).toLowerCase() === name.toLowerCase()))
      throw new Refusal("SHIELDS.Rules.Refusal.ColumnTaken", { name });
    // The four armor types keep their places, so that they can always be renamed.
    if (columnsOf(ruleset).length >= MAX_COLUMNS)
      throw new Refusal("SHIELDS.Rules.Refusal.TooManyColumns", { limit: MAX_COLUMNS });
    this.edits = withNewColumn(ruleset, name);
  }
}
