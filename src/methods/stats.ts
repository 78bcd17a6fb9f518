import type { Ruleset } from "../ruleset/ruleset.ts";
import { orElse } from "../util/phrase.ts";
import type { FilledIn } from "../util/schemas.ts";
import { evaluate, scopeBeforeDice, wholeOf } from "./language/evaluate.ts";
import type { StatField } from "./language/program.ts";
import type { Blow } from "./method.ts";
import { statsOf } from "./registry.ts";

/** A method's own stats, as documents store them. */

/** A document keeps the stats of every method that it has been played under, by name. */
export interface StoredStats {
  methodNumbers: Record<string, number | null | undefined>;
  methodChoices: Record<string, string | undefined>;
}

export const pathOfStat = ({ name, options, override }: StatField): string =>
  override ? `overrides.${override}` : `${options ? "methodChoices" : "methodNumbers"}.${name}`;

/** The stats that are filled in and that this ruleset reads, as a part of a figure or a weapon. */
export function methodStatsOf(stored: StoredStats, of: StatField["of"], ruleset: Ruleset): { methodStats?: FilledIn } {
  const entries = statsOf(ruleset, of).flatMap(({ name, options, override }) => {
    const value = options
      ? options.find((option) => option.value === stored.methodChoices[name])?.value
      : stored.methodNumbers[name];
    return override || value === undefined || value === null ? [] : [[name, value] as const];
  });
  return entries.length > 0 ? { methodStats: Object.fromEntries(entries) } : {};
}

/** What a blank stands for, for the blow's attacker or its weapon. */
export function usualValueOf(stat: StatField, blow: Blow): string | number | undefined {
  return orElse(() => (stat.options ? evaluate : wholeOf)(stat.default, scopeBeforeDice(blow)), undefined);
}
