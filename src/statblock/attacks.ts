import { attacksIn, blowsIn } from "./attack-item.ts";
import { trimMarks } from "./characters.ts";
import { withDamage, withOneDamage, withoutIdleOptions } from "./pair-damage.ts";
import type { PrintedAttack } from "./stat-block.ts";
import { sum } from "../util/numbers.ts";

export const NOTHING = /^(?:none|nil|n\/a|-*|0)$/i;
/** `3 (2 claws, bite)`, `3 or 1 (2 claws, bite or gaze)` or `2 (2d4/2d4)`. */
const TOTAL_AND_LIST = /^(\d{1,2})(?: attacks?| or \d(?= \())?(?: ?\(([^()]*)\))?$/;
/** The `3 (2 claws, bite)` of `3 (2 claws, bite) or 1 (breath)`, where the list says more than the total. */
const ROUTINE = /(?<=^| or )(?:1|\d\d?(?= \((?:\d |[^()]*,))) \(((?:\d )?[a-z]{3}[^()]*)\)(?=$| or )/gi;
/** `3/2` is three attacks in two rounds, so one in the first. */
const RATE = /^([35])\/2(?!\d| [a-z])/;
const SAVE_AND_AFTER = / (?:[A-Z]\d\d?|NM)\b.*|;.*/;
/** Dice or a named blow, but not the hit points of "(1d4 hp)". */
const BLOW_FIRST = /^(?:(?:\d+ ?× ?)?[a-z ]{3,30}\(?|\d+×)?\b\d*d\d+\b(?! ?(?:hp|hit|hd))/i;
/** `bite (1d6)` or `2 claws (d4)`, in the Damage field. */
const NAMED_BLOW = /^(?:\d )?[a-z ]+ \(\d*d\d/i;

/** The `+ 1 hug` that closes the Attacks field, and the `+ 2d8` that closes the Damage field. */
const FOLLOW_UP = / ?(?:\+|\bplus) ?((?:\d )?(?!special|poison)[a-z][a-z ]{2,30})(?=\)?$)/i;
const FOLLOW_UP_DAMAGE = /(?<=\d) ?(?:\+|plus) ?(\d*d\d+(?:\+\d+)?|\d+-\d+)(?: ?\/ ?\1){0,9}(?: \(?[a-z ]{1,30}\)?)?$/i;
const FOR_ALL = /\b(?:all|each|ea|both|apiece|per attack)\b/i;

/** Damage with no label, among what follows other values: "AC 6 1d4/1d4 + poison F2" or "HD 2, bite (1d6)". */
export function readUnlabeledAttacks(rests: string[]): PrintedAttack[] {
  const text = rests
    .map((rest) => trimMarks(trimMarks(rest, " ,;").replace(SAVE_AND_AFTER, ""), " ,"))
    .find((rest) => BLOW_FIRST.test(rest));
  if (!text) return [];
  return /^\d*(?:×\d*)?d\d/.test(text) ? readAttacks("", text) : readAttacks(text, "");
}

/** Joins the Attacks and Damage fields, either of which may be empty or carry the other's news. */
export function readAttacks(printed: string, damage: string): PrintedAttack[] {
  const [followUp, dice] = [FOLLOW_UP.exec(printed), FOLLOW_UP_DAMAGE.exec(damage)];
  if (!followUp || !dice) return merged(joined(printed, damage));
  const routine = joined(printed.replace(FOLLOW_UP, ""), damage.slice(0, dice.index));
  const extra = joined(followUp[1] ?? "", dice[1] ?? "").map((attack) => ({ ...attack, alternative: true }));
  return merged([...routine, ...extra]);
}

function joined(printed: string, damage: string): PrintedAttack[] {
  const attacks = printed.replace(RATE, (_, blows: string) => String(Math.floor(Number(blows) / 2))).replace(/:$/, "");
  if (/^\d*$/.test(attacks) && NAMED_BLOW.test(damage)) {
    return counted(attacksIn(damage, false), Number(attacks) || parseInt(damage, 10));
  }
  const blowsFor = (strikes: number) => (NOTHING.test(damage) ? [] : blowsIn(damage, strikes));
  if (NOTHING.test(attacks)) return blowsFor(Infinity);
  const paired = (named: PrintedAttack[]) => {
    const blows = blowsFor(sum(named.map(({ count }) => count)));
    const [only] = blows;
    return only?.damage && blows.length === 1
      ? withOneDamage(named, only, FOR_ALL.test(damage))
      : withDamage(named, blows);
  };
  const hasDamage = /\d/.test(damage);
  const [, printedTotal, list = ""] = TOTAL_AND_LIST.exec(attacks) ?? [];
  if (printedTotal === undefined) return paired(attacksIn(attacks.replace(ROUTINE, "$1"), hasDamage));
  const total = Number(printedTotal);
  if (/^\d+ ?[-d] ?\d/.test(list)) return counted(blowsIn(list, total), total);
  const named = attacksIn(list, hasDamage);
  return named.length > 0 ? paired(counted(named, total)) : counted(blowsFor(total), total);
}

/** Makes a lone attack up to the printed total. */
function counted(attacks: PrintedAttack[], total: number): PrintedAttack[] {
  if (attacks.length === 0) return [{ name: "", count: total || 1, damage: null, effect: "", alternative: false }];
  const [first, ...others] = withoutIdleOptions(attacks);
  if (!first) return [];
  return [others.every(({ alternative }) => alternative) ? { ...first, count: total || 1 } : first, ...others];
}

/** Claw, claw is two claws. */
function merged(attacks: PrintedAttack[]): PrintedAttack[] {
  const kinds = new Map<string, PrintedAttack>();
  for (const attack of withoutIdleOptions(attacks)) {
    const key = JSON.stringify({ ...attack, count: 0, doubt: undefined });
    kinds.set(key, { ...attack, count: attack.count + (kinds.get(key)?.count ?? 0) });
  }
  return [...kinds.values()];
}
