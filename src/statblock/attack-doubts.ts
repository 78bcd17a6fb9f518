import type { Phrase } from "../util/phrase.ts";
import { isAtADistance, isSpecial, isWielded } from "./attack-kinds.ts";
import { NOTHING } from "./attacks.ts";
import { readDamage } from "./damage.ts";
import type { Family } from "./family.ts";
import type { Attack, PrintedAttack } from "./stat-block.ts";

/** The game that a block is written for, and its Attacks and Damage fields. */
interface Printed {
  family: Family;
  attacks: string;
  damage: string;
}

const DOUBTS = {
  Count: "SHIELDS.StatBlock.Attack.Count",
  Multiplied: "SHIELDS.StatBlock.Attack.Multiplied",
  Shared: "SHIELDS.StatBlock.Attack.Shared",
  Unpaired: "SHIELDS.StatBlock.Attack.Unpaired",
  MoreDamage: "SHIELDS.StatBlock.Attack.MoreDamage",
  NoDamage: "SHIELDS.StatBlock.Attack.NoDamage",
};

/** What a Damage field holds in place of dice, when it is not the name of a weapon. */
const EFFECT_ALONE = /special|see |poison|paraly|petri|stone|drain|disease|charm|sleep|stun|death|rust/i;
/** Damage that grows with the monster, or a second figure that is no dice, as in `1d6/2`. */
const SCALED = /^(?:per|\/) ?(?:hd|hit di|level)|^(?:or |[×x*/÷] ?)\d/i;

/** Says what kind each attack is, and what the GM should check. */
export function judgeAttacks(printed: PrintedAttack[], block: Printed): { attacks: Attack[]; doubts: Phrase[] } {
  // OD&D and White Box print no damage for an ordinary blow. The later games print all that there is.
  const isLaterGame = (block.family !== "odnd" && block.family !== "white-box") || /\d ?[×x] /.test(block.attacks);
  const printsDamage = isLaterGame || block.damage !== "" || printed.some(({ damage }) => damage);
  const dealsNothing = /^(?:none|nil|0)$/i.test(block.damage);
  const doubts = new Map<string, Phrase>();
  const attacks = printed.map(({ doubt, ...attack }): Attack => {
    const kind = kindOf(attack, printsDamage, dealsNothing);
    const cause = doubt ?? doubtOf(attack, kind, printsDamage);
    const { name, count, damage, effect } = attack;
    const data = { name: name || effect, count, damage: damage ?? "", effect, attacks: block.attacks };
    if (cause) doubts.set(`${cause} ${name}`, { key: DOUBTS[cause], data });
    // A hug follows only when the claws have hit.
    const alternative = attack.alternative || (printed.length > 1 && /\bhug\b/i.test(name));
    return { ...attack, kind, alternative, inflicts: [] };
  });
  const hasNone = attacks.length === 0 && /\w/.test(block.attacks) && NOTHING.test(block.attacks);
  return { attacks, doubts: hasNone ? [{ key: "SHIELDS.StatBlock.Attack.None" }] : [...doubts.values()] };
}

function kindOf({ name, damage, effect }: PrintedAttack, printsDamage: boolean, dealsNothing: boolean): Attack["kind"] {
  if (/breath/i.test(name) ? isSpecial(name) : isSpecial(name) && !damage) return "special";
  if (damage || isWielded(`${name} ${effect}`)) return "blow";
  const hasEffect = name ? /^[a-z]/i.test(effect) && !readDamage(effect).damage : EFFECT_ALONE.test(effect);
  return dealsNothing || isAtADistance(name) || (printsDamage && hasEffect) ? "harmless" : "blow";
}

function doubtOf(
  { name, damage, effect }: PrintedAttack,
  kind: Attack["kind"],
  printsDamage: boolean,
): keyof typeof DOUBTS | undefined {
  if (damage) return SCALED.test(effect) || readDamage(effect).damage ? "MoreDamage" : undefined;
  const isUnexplained = kind === "blow" && !isWielded(`${name} ${effect}`);
  return isUnexplained && (effect || (printsDamage && name)) ? "NoDamage" : undefined;
}
