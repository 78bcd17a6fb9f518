import { adjustmentsOf, type AbilityBonuses, modifiersOf } from "../figure/abilities.ts";
import type { Figure } from "../figure/figure.ts";
import { uses } from "./registry.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";

/** What a figure's abilities are worth under a ruleset. */
export function abilityBonusesOf(figure: Figure, ruleset: Ruleset): AbilityBonuses {
  return uses(ruleset, "modifiers") ? modifiersOf(figure) : adjustmentsOf(figure);
}
