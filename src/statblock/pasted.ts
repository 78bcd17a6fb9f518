import type { HitDice } from "../figure/hit-dice.ts";
import type { Attack, StatBlock } from "./stat-block.ts";
import { MAX_ATTACKS } from "../figure/weapon.ts";
import { meanHitPoints } from "../dungeon/monster.ts";

/** How a stat block fights, whether it becomes an actor or takes part in a duel. */

export const hitPointsOf = ({ hitPoints, hitDieSize }: StatBlock, hitDice: HitDice): number =>
  Math.max(1, hitPoints[0] ?? meanHitPoints(hitDice, hitDieSize));

export interface AttackCard {
  name: string;
  attacks: number;
  /** Blank for a plain weapon. */
  damage: string;
  effect: string;
  /** Part of its routine, and not an alternative to it. */
  equipped: boolean;
}

const PLAIN_BLOW: Attack = { name: "", count: 1, damage: null, effect: "", alternative: false };

export function attackCardsOf({ attacks }: StatBlock): AttackCard[] {
  // OD&D prints no damage at all. Where a block does print it, an effect with none beside it deals none.
  const printsDamage = attacks.some(({ damage }) => damage !== null);
  const isHarmless = ({ name, effect }: Attack) => printsDamage && effect !== "" && !/weapon/i.test(name + effect);
  const hasRoutine = attacks.some(({ alternative }) => !alternative);
  return (hasRoutine ? attacks : [PLAIN_BLOW, ...attacks]).map((attack) => ({
    name: attack.name,
    attacks: attack.count,
    damage: attack.damage ?? (isHarmless(attack) ? "0" : ""),
    effect: attack.effect,
    equipped: !attack.alternative,
  }));
}

/** One card holds only so many attacks, so a longer flurry takes several. */
export function withinLimit(card: AttackCard): AttackCard[] {
  if (card.attacks <= MAX_ATTACKS) return [card];
  return [{ ...card, attacks: MAX_ATTACKS }, ...withinLimit({ ...card, attacks: card.attacks - MAX_ATTACKS })];
}
