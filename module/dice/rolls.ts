import { armorStops } from "../../src/figure/armor.ts";
import { ARMOR_ROLE } from "../../src/attack/resolve.ts";
import type { Assignment, Blow, Pool } from "../../src/methods/method.ts";
import { methodNamed } from "../../src/methods/registry.ts";
import { sum } from "../../src/util/numbers.ts";

/** Foundry saves a roll under its class's name, so these names can never change. */

/** One throw of an attack, such as the damage dice that follow a hit. Its options say which. */
export class BlowRoll extends foundry.dice.Roll {
  protected option(name: "method" | "role" | "armorDie"): string {
    return String(foundry.utils.getProperty(this.options, name));
  }

  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.filter(({ active }) => active).map(({ result }) => result));
  }
}

/** An attack's first throw, under a method that leaves the attacker no choice. */
export class OneRoll extends BlowRoll {}

/** An attack's first throw, under a method that lets the attacker assign the dice. */
export class AssignDiceRoll extends BlowRoll {
  get assignments(): Assignment[] {
    return methodNamed(this.option("method")).choices?.({ [this.option("role")]: this.faces }) ?? [];
  }
}

export class ArmorDieRoll extends BlowRoll {
  get stopped(): number {
    return armorStops(Number(this.option("armorDie")), sum(this.faces));
  }
}

export const ROLLS = [BlowRoll, OneRoll, AssignDiceRoll, ArmorDieRoll];

export function rollFor({ ruleset, defender }: Blow, { role, count, sides }: Pool, isFirst: boolean): BlowRoll {
  const formula = `${count}d${sides}`;
  // Foundry keeps any option that it is given, though its types list only its own.
  const options: object = {
    method: ruleset.method,
    role,
    ...(role === ARMOR_ROLE && { armorDie: defender.armor.die }),
  };
  if (role === ARMOR_ROLE) return new ArmorDieRoll(formula, {}, options);
  if (!isFirst) return new BlowRoll(formula, {}, options);
  return new (methodNamed(ruleset.method).choices ? AssignDiceRoll : OneRoll)(formula, {}, options);
}
