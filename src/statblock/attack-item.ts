import { isAtADistance } from "./attack-kinds.ts";
import { type Item, itemsOf } from "./attack-list.ts";
import { oneLine, trimMarks } from "./characters.ts";
import { multiplied, readDamage } from "./damage.ts";
import type { PrintedAttack } from "./stat-block.ts";
import { isPlural } from "./titles.ts";

/** `2 `, `2 × `, or a number that varies: `5-12`, `1 or 2`, `1d4`. */
const COUNT = /^(\d{1,2})((?: ?- ?| to | or |d)\d+)?(?: ?×| ?x\b| |$)/i;
const TRAILING_COUNT = / ?(?:×|\bx) ?(\d{1,2})\b/i;
const BRACKETED = /\(([^()]*(?:\([^()]*\)[^()]*)?)\)?/g;
/** The `2 (fists)` of `2 (fists) or 1`. */
const NAME_IN_BRACKETS = /^(\d\d?) \(([a-z ]+)\)$/i;
/** The `× 2` of `1d4 × 2`, or the `2 × ` of `2 × 1d4`. */
const TIMES = /(?:×|(?<![a-z])x|(?<=\d ?)\*) ?(\d{1,3})\b|^(\d)(?: ?[×x] ?|(?=[a-z] ))(?=(?:[a-z] )?\d+d\d)/i;

const RIDER =
  /^(?:(?:non-)?lethal )?(?:poison|paraly[sz]\w+|petrif\w+|disease|(?:level |energy )?drain)(?: \([^d]*\))?$/i;

/** The items of the Attacks field. If the Damage field has figures, those here can only be counts. */
export function attacksIn(list: string, hasDamage: boolean): PrintedAttack[] {
  const items = itemsOf(list);
  const attacks = items.map((item) => attackOf(item, hasDamage));
  // In "2 × tail or spines (2d4)" both the count and the brackets serve either.
  for (let at = items.length - 2; at >= 0; at--) {
    const [attack, next] = [attacks[at], attacks[at + 1]];
    const isChoice = /^(?:or|\/)$/.test(items[at]?.before ?? "") && !COUNT.test(items[at + 1]?.text ?? "");
    if (!attack?.name || !next || !isChoice || attack.damage || attack.effect) continue;
    if (!next.damage || isAtADistance(attack.name) || isAtADistance(next.name)) continue;
    attacks[at] = { ...attack, damage: next.damage, effect: next.effect };
    if (/×/.test(items[at]?.text ?? "")) next.count = attack.count;
  }
  // The poison of "bite (1d6) + poison" is no second attack.
  for (let at = items.length - 1; at > 0; at--) {
    const [attack, rider] = [attacks[at - 1], items[at]?.text ?? ""];
    if (!attack || !/^(?:\+|plus|and|&)$/.test(items[at - 1]?.before ?? "") || !RIDER.test(rider)) continue;
    attacks.splice(at - 1, 2, { ...attack, effect: [attack.effect, rider].filter(Boolean).join(", ") });
  }
  return attacks;
}

/** The items of the Damage field, as attacks with no name yet, for a monster that strikes so many times. */
export const blowsIn = (list: string, strikes: number): PrintedAttack[] =>
  itemsOf(list).map(({ text, alternative }) => {
    const blow = blowOf(text, (times) => times <= Math.min(strikes, 9) || times === strikes);
    return { ...blow, name: "", effect: blow.effect.replace(/^\(([^()]*)\)$/, "$1"), alternative };
  });

/** `1d4 × 2` is two blows where there can be two, and otherwise one of twice the damage. */
function blowOf(text: string, isCount: (times: number) => boolean): Omit<PrintedAttack, "name" | "alternative"> {
  const match = TIMES.exec(text);
  const times = Number(match?.[1] ?? match?.[2]) || 1;
  const { damage, words } = readDamage(match ? text.replace(match[0], " ").replace(/\( \)/, "").trim() : text);
  if (times === 1 || isCount(times)) return { count: times, damage, effect: words };
  const product = damage && multiplied(damage, times);
  if (product) return { count: 1, damage: product, effect: words, doubt: "Multiplied" };
  return { count: 1, damage, effect: damage ? `× ${times} ${words}`.trim() : oneLine(text) };
}

function attackOf({ text: printed, alternative }: Item, hasDamage: boolean): PrintedAttack {
  const text = printed.replace(NAME_IN_BRACKETS, "$1 $2");
  const brackets = [...text.matchAll(BRACKETED)];
  const inside = brackets.map(([, words]) => words).join(", ");
  const outside = oneLine(brackets.reduce((rest, [all]) => rest.replace(all, " "), text));
  const count = countIn(outside, hasDamage || /\bper\b/.test(inside) || readDamage(inside).damage !== null);
  const label = count ? outside.replace(count[0], " ").trim() : outside;
  const blow = blowOf(inside, (times) => (count ? times === Number(count[1]) : isPlural(label) || /bow$/i.test(label)));
  const loose = blow.damage || !label ? { ...blow, effect: label } : blowOf(label, () => false);
  const [name = "", ...riders] = loose.effect.split(/(?:^| )\+ (?!\d)| plus /);
  return {
    name: trimMarks(name, " :-)").replace(/ for$/, ""),
    count: Math.max(1, Number(count?.[1] ?? blow.count)),
    damage: loose.damage,
    effect: [...riders, blow.effect].filter(Boolean).join(", "),
    alternative,
    doubt: count?.[2] ? "Count" : loose.doubt,
  };
}

/** Dice, or a range on its own, are the damage unless that is printed elsewhere. */
function countIn(text: string, isDamageElsewhere: boolean): RegExpExecArray | null {
  const leading = COUNT.exec(text);
  const varies = leading?.[2] ?? "";
  const isDamage = /^d/i.test(varies)
    ? !/[×x]/i.test(leading?.[0] ?? "")
    : varies.includes("-") && leading?.[0] === text;
  if (leading && (!isDamage || isDamageElsewhere)) return leading;
  // The 5 of "stomp 1d4 × 5" counts nothing if it is larger than any routine.
  const trailing = TRAILING_COUNT.exec(text);
  return trailing && (Number(trailing[1]) < 5 || !/\d/.test(text.charAt(trailing.index - 1))) ? trailing : null;
}
