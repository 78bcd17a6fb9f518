import type { Power } from "../figure/power.ts";
import type { Pool, Rolled } from "../methods/method.ts";
import { type Formula, parseFormula } from "../util/formula.ts";
import { sum } from "../util/numbers.ts";
import { Refusal } from "../util/phrase.ts";

/** A power's dice are thrown once for all its victims, when it is used, and are kept on each row beside a blow's. */

export const MAX_POWER_DICE = 300;

const PARTS = ["limit", "formula", "duration"] as const;
type Part = (typeof PARTS)[number];

/** Some powers, as one figure used them. */
export interface Use {
  powers: Power[];
  /** The user's level or hit dice. */
  level: number;
  /** What the user had left, in marks. */
  marks: number;
  dice: Rolled;
}

export function timesLevel({ count, sides, bonus }: Formula, level: number): Formula {
  if (count * level > MAX_POWER_DICE)
    throw new Refusal("SHIELDS.Spells.TooManyDice", { count: count * level, limit: MAX_POWER_DICE });
  return { count: count * level, sides, bonus: bonus * level };
}

function formulaOf(power: Power, part: Part, level: number): Formula | null {
  const formula = parseFormula(power[part]);
  if (!formula || part !== "formula") return formula;
  if (!power.effect || power.amount === "hitPoints") return null;
  return power.amount === "perLevel" ? timesLevel(formula, level) : formula;
}

/** The dice are in the name, since the powers that a blow inflicts can change with how its dice are assigned. */
const roleOf = (position: number, part: Part, { count, sides }: Formula) =>
  `power${position}-${part}-${count}d${sides}`;

/** The dice that are still to be thrown. */
export function powerPools({ powers, level, dice }: Omit<Use, "marks">): (Pool & { part: Part })[] {
  return powers.flatMap((power, position) =>
    PARTS.flatMap((part) => {
      const formula = formulaOf(power, part, level);
      if (!formula || formula.count === 0) return [];
      const { count, sides } = formula;
      const role = roleOf(position, part, formula);
      const faces = dice[role];
      return faces?.length === count && faces.every((face) => face <= sides) ? [] : [{ role, count, sides, part }];
    }),
  );
}

/** What one part of one power came to, or null if the power has no such part. */
export function totalOf({ powers, level, dice }: Omit<Use, "marks">, position: number, part: Part) {
  const power = powers[position];
  const formula = power && formulaOf(power, part, level);
  if (!formula) return null;
  const faces = dice[roleOf(position, part, formula)] ?? [];
  return { total: Math.max(0, sum(faces) + formula.bonus), faces, sides: formula.sides };
}
