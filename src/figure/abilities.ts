export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** What Str, Dex and Con are worth in a fight. */
export interface AbilityBonuses {
  meleeAttack: number;
  missileAttack: number;
  meleeDamage: number;
  thrownDamage: number;
  /** Initiative, and getting out of the way. */
  reflexes: number;
  perHitDie: number;
}

interface Scores {
  str: number;
  dex: number;
  con: number;
  fighter: boolean;
}

/** −1 at `low` or less, +1 at `high` or more. */
export function adjustment(score: number, low: number, high: number): number {
  return Number(score >= high) - Number(score <= low);
}

export const modifier = (score: number): number => Math.floor((score - 10) / 2);

/** OD&D's sparing adjustments. */
export function adjustmentsOf({ str, dex, con, fighter }: Scores): AbilityBonuses {
  return {
    meleeAttack: 0,
    missileAttack: adjustment(dex, 8, 13),
    meleeDamage: Number(fighter && str >= 15),
    thrownDamage: 0,
    reflexes: adjustment(dex, 6, 15),
    perHitDie: adjustment(con, 6, 15),
  };
}

/** The larger modifiers that the armor-die rules borrow from later editions. */
export function modifiersOf({ str, dex, con }: Scores): AbilityBonuses {
  return {
    meleeAttack: modifier(dex),
    missileAttack: modifier(dex),
    meleeDamage: modifier(str),
    thrownDamage: modifier(str),
    reflexes: modifier(dex),
    perHitDie: modifier(con),
  };
}
