import type { Rolled } from "../../src/methods/method.ts";
import { powerPools, type Use } from "../../src/powers/dice.ts";
import type { Audience } from "../foundry/compat.ts";
import { BlowRoll } from "./rolls.ts";
import { evaluated, throwDice } from "./throw.ts";
import type { AttackRow, Target } from "../../src/attack/card.ts";
import { choicesOf, resolve } from "../../src/attack/resolve.ts";
import { powersOfBlow, useOf } from "../../src/attack/row-harm.ts";
import { blowOfRow } from "../../src/attack/row-state.ts";
import type { Ruleset } from "../../src/ruleset/ruleset.ts";

/** Throws whatever dice some powers still need, and gives them with those that were known. */
export async function throwPowerDice(
  use: Omit<Use, "marks">,
  audience: Pick<Audience, "blind">,
): Promise<{ dice: Rolled; rolls: BlowRoll[] }> {
  const dice = { ...use.dice };
  const rolls: BlowRoll[] = [];
  for (const { role, count, sides, part } of powerPools(use)) {
    // Foundry keeps any option that it is given, though its types list only its own.
    const options: object = { role, part };
    const roll = await evaluated(new BlowRoll(`${count}d${sides}`, {}, options), audience);
    rolls.push(roll);
    dice[role] = roll.faces;
  }
  return { dice, rolls };
}

/** Throws all that a blow at its target still needs, and then the dice of whatever it could inflict. */
export async function throwRow(row: AttackRow & { target: Target }, ruleset: Ruleset, audience: Audience) {
  const blow = blowOfRow(row, row.target, { ruleset });
  const thrown = await throwDice(blow, row.dice, audience, row.target);
  for (const choice of [null, ...choicesOf(blow, thrown.dice).keys()]) {
    const powers = powersOfBlow(row, resolve(blow, thrown.dice, choice));
    const more = await throwPowerDice(useOf({ ...row, dice: thrown.dice }, powers), audience);
    thrown.dice = more.dice;
    thrown.rolls.push(...more.rolls);
  }
  return thrown;
}
