import type { Figure } from "../figure/figure.ts";
import { type HitDice, parseHitDice } from "../figure/hit-dice.ts";
import type { Power } from "../figure/power.ts";
import { sharedTags } from "../figure/tags.ts";
import { ignoresCondition, immunityTo, type Reason } from "./defend.ts";
import { totalOf, type Use } from "./dice.ts";

/** Whom a power takes, among those at whom it is aimed. */

const byHitDice = (a: HitDice, b: HitDice) => a.count - b.count || a.modifier - b.modifier;

export const hasBonuses = ({ bonuses }: Pick<Power, "bonuses">): boolean => Object.values(bonuses).some(Boolean);

const doesMoreThanCondition = (power: Power) =>
  Boolean(power.effect || power.slays || power.drain || power.light || power.cures.length) || hasBonuses(power);

/** Why a power passes a figure by, or null if it can take hold. */
export function whySpared(power: Power, figure: Figure): Reason | null {
  const { only, never, condition } = power;
  const greatest = parseHitDice(power.maxHitDice);
  if (only.length > 0 && sharedTags(only, figure.tags).length === 0) return { rule: "only", tags: only };
  const barred = sharedTags(never, figure.tags);
  if (barred.length > 0) return { rule: "never", tags: barred };
  if (greatest && byHitDice(figure.hitDice, greatest) > 0) return { rule: "hitDice" };
  if (condition && !doesMoreThanCondition(power) && ignoresCondition(condition, figure))
    return { rule: "condition", condition };
  return immunityTo(power.kinds, figure);
}

/**
 * The figures that are left over once a rolled number, or budget of hit dice, is spent on the weakest. Those whom the
 * power spares use up none of it. Only whole hit dice count, and less than one counts as one.
 */
export function beyondLimit<Target extends { figure: Figure }>(
  power: Power,
  targets: readonly Target[],
  limit: number,
): Set<Target> {
  let spent = 0;
  return new Set(
    targets
      .filter(({ figure }) => !whySpared(power, figure))
      .sort((a, b) => byHitDice(a.figure.hitDice, b.figure.hitDice))
      .filter(({ figure }) => (spent += power.limitOn === "hitDice" ? Math.ceil(figure.hitDice.count) : 1) > limit),
  );
}

/** For each target, the positions of the powers whose rolled number runs out before it. */
export function powersBeyond(use: Omit<Use, "marks">, targets: readonly { figure: Figure }[]): number[][] {
  const leftOver = use.powers.map((power, position) => {
    const limit = totalOf(use, position, "limit");
    return limit && beyondLimit(power, targets, limit.total);
  });
  return targets.map((target) => leftOver.flatMap((over, position) => (over?.has(target) ? [position] : [])));
}
