import { type ClassTable, MAX_LEVEL, xpFor } from "../figure/classes.ts";
import { hitPointDice } from "../dungeon/monster.ts";
import type { Formula } from "../util/formula.ts";
import type { HitDice } from "../figure/hit-dice.ts";
import { clamp } from "../util/numbers.ts";
import { MAX_VITALITY } from "../util/schemas.ts";

/** What a prime requisite adds to experience, in percent. */
export function primeBonus(score: number): number {
  if (score <= 5) return -20;
  if (score <= 8) return -10;
  if (score <= 12) return 0;
  return score <= 15 ? 5 : 10;
}

export interface Progress {
  /** The experience that the next level needs. */
  next: number;
  percent: number;
  earned: boolean;
}

/** The way from this level to the next. Null where there is no next. */
export function progressOf(table: ClassTable, level: number, xp: number): Progress | null {
  const next = xpFor(table, level + 1);
  if (next === null || level >= MAX_LEVEL) return null;
  const from = xpFor(table, level) ?? 0;
  const earned = xp >= next;
  return { next, earned, percent: earned ? 100 : clamp(Math.floor((100 * (xp - from)) / (next - from)), 0, 99) };
}

/** A character's hit dice are d6. */
export const hitDiceFormula = (hitDice: HitDice): Formula => hitPointDice(hitDice, 6);

/**
 * All the hit dice are rolled afresh, and a level is always worth at least a point. `fromCon` is what the new dice add
 * to Con's adjustment, which is applied later and must not eat that point.
 */
export function hpOnLevelUp(before: number, rolled: number, fromCon: number): number {
  return Math.min(MAX_VITALITY, Math.max(rolled, before + 1 + Math.max(0, -fromCon)));
}
