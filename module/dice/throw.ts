import type { Target } from "../../src/attack/card.ts";
import { ARMOR_ROLE, replayDice } from "../../src/attack/resolve.ts";
import type { Blow, Rolled } from "../../src/methods/method.ts";
import type { Audience } from "../foundry/compat.ts";
import { knowsArmorOf } from "../data/secrets.ts";
import { type BlowRoll, rollFor } from "./rolls.ts";

/** Nobody enters by hand the dice that they may not see. */
export async function evaluated<R extends Roll>(roll: R, { blind }: Pick<Audience, "blind">): Promise<R> {
  await roll.evaluate({ allowInteractive: !blind });
  return roll;
}

/** Throws whatever a blow still needs, a stage at a time. With no target it stops short of the defender's dice. */
export async function throwDice(
  blow: Blow,
  known: Rolled,
  audience: Audience,
  target: Target | null,
): Promise<{ dice: Rolled; rolls: BlowRoll[] }> {
  const dice = { ...known };
  const rolls: BlowRoll[] = [];
  for (;;) {
    const { missing, throws } = replayDice(blow, dice);
    if (!missing || (missing.defender && !target)) return { dice, rolls };
    const blind = audience.blind || (missing.role === ARMOR_ROLE && !knowsArmorOf(target));
    const roll = await evaluated(rollFor(blow, missing, throws.length === 0), { blind });
    rolls.push(roll);
    dice[missing.role] = roll.faces;
    if (replayDice(blow, dice).throws.length === throws.length)
      throw new Error(`${roll.formula} gave ${roll.faces.join(", ")}`);
  }
}
