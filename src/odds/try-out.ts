import type { Ruleset } from "../ruleset/ruleset.ts";
import type { Job } from "../util/job.ts";
import { BlowOdds } from "./attack.ts";
import { blowsByArmor } from "./by-armor.ts";

/**
 * Throws the mistakes that only show with dice on the table, such as a division by zero on one throw in a hundred, by
 * working out every throw of a plain blow against each armor.
 */
export function* tryOut(ruleset: Ruleset): Job<void> {
  const odds = new BlowOdds();
  for (const { blow } of blowsByArmor(ruleset)) yield* odds.distributionOf(blow);
}
