import { adjustmentsOf } from "../figure/abilities.ts";
import { type ArmorRow, byArmor } from "../ruleset/armor-types.ts";
import { clamp, sum } from "../util/numbers.ts";
import { shieldsDefend } from "../ruleset/ruleset.ts";
import type { AttackMethod, Blow, Rolled } from "./method.ts";
import { allArmors, compare, damageDice, secret, term, totalOf } from "./parts.ts";

type Numbers = { attack: number; dodge: number; parry: number; block: number; perBonus: number; soak: ArmorRow };

const GRADES = ["CriticalFailure", "Failure", "Success", "CriticalSuccess"];
const SUCCESS = 2;

const held = (skill: number) => clamp(skill, 5, 95);

/** A multiple of 5 is critical, whether it succeeds or fails. */
function grade(die: number, skill: number): number {
  const critical = Number(die % 5 === 0);
  return die <= skill ? SUCCESS + critical : 1 - critical;
}

function attackSkill({ numbers, attacker, toHit }: Blow<Numbers>): number {
  const skill = attacker.overrides.attack ?? numbers.attack + numbers.perBonus * attacker.matrixBonus;
  return held(skill + numbers.perBonus * totalOf(toHit));
}

function defenses({ numbers, ruleset, weapon, defender }: Blow<Numbers>) {
  const skill = (name: "dodge" | "parry" | "block", bonus: number) =>
    held(defender.overrides[name] ?? numbers[name] + numbers.perBonus * bonus);
  const canBlock = defender.shield && shieldsDefend(ruleset);
  return [
    term("Dodge", skill("dodge", adjustmentsOf(defender).reflexes)),
    ...(defender.armed && weapon.range === "melee" ? [term("Parry", skill("parry", defender.matrixBonus))] : []),
    ...(canBlock ? [term("Block", skill("block", defender.matrixBonus))] : []),
  ];
}

const bestDefense = (blow: Blow<Numbers>) => Math.max(...defenses(blow).map(({ value }) => value));

/** By how many grades an attack that succeeds beats the defense. */
function lead(blow: Blow<Numbers>, { attack = [], defense = [] }: Rolled): number {
  const attackGrade = grade(sum(attack), attackSkill(blow));
  return attackGrade < SUCCESS ? 0 : Math.max(0, attackGrade - grade(sum(defense), bestDefense(blow)));
}

/** Both sides throw d100 against a skill. Each grade by which the attack wins is a d6 of damage, less armor. */
export const opposed: AttackMethod<Numbers> = {
  id: "opposed",
  strings: "SHIELDS.Method.Opposed",
  numbers: { attack: 50, dodge: 40, parry: 40, block: 50, perBonus: 5, soak: byArmor(0, 1, 2, 3) },
  traits: ["block"],
  nextDice(blow, rolled) {
    const d100 = (role: string, skill: number) => ({
      role,
      count: 1,
      sides: 100,
      merge: (die: number) => grade(die, skill),
    });
    if (!rolled.attack) return d100("attack", attackSkill(blow));
    if (!rolled.defense) return { ...d100("defense", bestDefense(blow)), defender: true };
    return rolled.damage ? null : damageDice({ count: lead(blow, rolled), sides: 6 });
  },
  outcome(blow, rolled) {
    const { attack = [], defense = [], damage = [] } = rolled;
    const hit = lead(blow, rolled) > 0;
    const roll = compare([term("Die", sum(attack))], "atMost", [secret("AttackSkill", attackSkill(blow))]);
    const defended = GRADES[grade(sum(defense), bestDefense(blow))];
    return {
      hit,
      test: roll.test,
      damage: [term("Dice", sum(damage)), ...blow.damageBonus],
      soak: blow.numbers.soak[blow.defender.armor.type],
      remark: roll.hit ? `SHIELDS.Method.Opposed.Defense.${defended}` : undefined,
    };
  },
  reach: (blow, { attack = [] }) => ({
    key: `SHIELDS.Method.Opposed.Reach.${GRADES[grade(sum(attack), attackSkill(blow))]}`,
  }),
  readout: (blow) => [term("AttackSkill", attackSkill({ ...blow, toHit: [] })), ...defenses(blow)],
  oddsTable: {
    rows: [
      { attackSkill: 50, defenseSkill: 40, armor: 0 },
      { attackSkill: 50, defenseSkill: 40, armor: 3 },
      { attackSkill: 75, defenseSkill: 50, armor: 2 },
      { attackSkill: 95, defenseSkill: 5, armor: 1 },
    ],
    range: [5, 95],
    arrange: ({ numbers }, { attackSkill: attack = 0, defenseSkill: dodge = 0, armor = 0 }) => ({
      numbers: { ...numbers, attack, dodge, soak: allArmors(armor) },
    }),
  },
};
