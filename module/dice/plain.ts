import { type Formula, formatFormula } from "../../src/util/formula.ts";
import { signed } from "../../src/util/numbers.ts";
import { type Audience, audience } from "../foundry/compat.ts";
import { t } from "../foundry/notify.ts";
import { evaluated } from "./throw.ts";

/** Dice that are no part of an attack, and the words for them on a card. */

export async function roll(dice: string | Formula, seenBy: Pick<Audience, "blind"> = audience()) {
  const thrown = await evaluated(new Roll(typeof dice === "string" ? dice : formatFormula(dice)), seenBy);
  return { rolls: [thrown], total: thrown.total ?? 0 };
}

export const modifierLines = (modifier: number): string[] =>
  modifier === 0 ? [] : [t("SHIELDS.Check.Modified", { modifier: signed(modifier) })];

/** `good` and `bad` are keys in `lang/`. */
export const outcome = (passed: boolean, good = "SHIELDS.Check.Success", bad = "SHIELDS.Check.Failure") =>
  ({ verdict: t(passed ? good : bad), tone: passed ? "good" : "bad" }) as const;
