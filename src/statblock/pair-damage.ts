import { isAtADistance, isWielded } from "./attack-kinds.ts";
import { trimMarks } from "./characters.ts";
import type { PrintedAttack } from "./stat-block.ts";

/** "Hooves" and "hoof" have one stem. */
export const stemsOf = (words: string) =>
  (words.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map((word) => word.replace(/(?:ves|es|s|f|e)$/, ""));

/**
 * Gives each attack the blow (an item of the Damage field) that names it or, failing that, the one in the same
 * place in the list. Blows left over become alternatives, so that no printed damage is lost.
 */
export function withDamage(attacks: PrintedAttack[], printed: PrintedAttack[]): PrintedAttack[] {
  const blows = attacks.length === 1 ? withoutIdleOptions(printed) : printed;
  const named = attacks.map(({ name }) => blowNaming(name, blows));
  const free = withoutIdleOptions(blows.filter((blow) => !named.includes(blow)));
  // "2 claws, bite" with "1d4/1d4/1d6" lists a blow for each claw; with "1d4/1d6" it does not.
  const waiting = attacks.filter(({ damage }, at) => !damage && !named[at]);
  const oneEach = free.length > waiting.length || repeatsForRoutine(free, waiting);
  const paired = attacks.flatMap((attack, at) => {
    const own = named[at];
    if (own) return [struck(attack, { ...own, effect: withoutMention(own.effect, attack.name) })];
    if (attack.damage || free.length === 0) return [attack];
    const shares = free.splice(0, oneEach ? attack.count : 1);
    return shares.map((blow, nth) =>
      struck({ ...attack, count: nth > 0 ? 1 : attack.count - shares.length + 1 }, blow),
    );
  });
  const spare = free.filter(({ damage }) => damage);
  // "1d6 or by weapon" names the weapon only after its dice.
  const armed = paired.map((attack) => {
    const blow = !attack.damage && isWielded(attack.name) && spare.shift();
    return blow ? struck(attack, blow) : attack;
  });
  const isNews = (blow: PrintedAttack) => blow.effect || !armed.some(({ damage }) => damage === blow.damage);
  const others = spare.filter(isNews).map((blow) => ({ ...blow, name: blow.effect, effect: "", alternative: true }));
  return [...armed, ...others.map((blow) => ({ ...blow, doubt: "Unpaired" as const }))];
}

/** One figure in the Damage field serves every attack that it could, as "1-3 all" says outright. */
export function withOneDamage(attacks: PrintedAttack[], blow: PrintedAttack, saysAll: boolean): PrintedAttack[] {
  return withDamage(attacks, [blow]).map((attack) => {
    if (attack.damage || attack.effect || isAtADistance(attack.name)) return attack;
    if (saysAll) return struck(attack, blow);
    return isWielded(attack.name) ? attack : { ...attack, damage: blow.damage, doubt: "Shared" };
  });
}

/** With "2 claws, bite or breath", the three blows of "1d4/1d4/1d6" leave none for the breath. */
function repeatsForRoutine(blows: PrintedAttack[], attacks: PrintedAttack[]): boolean {
  const strikes = attacks.reduce((sum, { count, alternative }) => sum + (alternative ? 0 : count), 0);
  return blows.length === strikes && blows.some(({ damage }, at) => at > 0 && damage === blows[at - 1]?.damage);
}

function blowNaming(name: string, blows: PrintedAttack[]): PrintedAttack | undefined {
  const stems = stemsOf(name).reverse();
  const mentions = blows.map(({ effect }) => stemsOf(effect));
  return stems.map((stem) => blows.find((_, at) => mentions[at]?.includes(stem))).find(Boolean);
}

function withoutMention(effect: string, name: string): string {
  const stems = stemsOf(`${name} per each`);
  const words = effect.split(" ");
  const others = words.filter(
    (word, at) => words[at - 1]?.toLowerCase() === "by" || !stems.includes(stemsOf(word).join()),
  );
  return trimMarks(others.join(" "), " +,").replace(/^or$/, "");
}

function struck(attack: PrintedAttack, blow: PrintedAttack): PrintedAttack {
  const effect = [...new Set([attack.effect, blow.effect])].filter(Boolean).join(", ");
  return { ...attack, damage: blow.damage ?? attack.damage, effect, doubt: attack.doubt ?? blow.doubt };
}

/** "1d6 or by weapon" is one attack with a remark. */
export function withoutIdleOptions(blows: PrintedAttack[]): PrintedAttack[] {
  const kept: PrintedAttack[] = [];
  for (const blow of blows) {
    const last = kept.at(-1);
    if (!last || !blow.alternative || blow.damage || blow.name) kept.push({ ...blow });
    else last.effect = `${last.effect} or ${blow.effect}`.trim();
  }
  return kept;
}
