import { readDamage } from "../../../src/figure/weapon.ts";
import { type AttackCard, attackCardsOf } from "../../../src/statblock/pasted.ts";
import type { StatBlock } from "../../../src/statblock/stat-block.ts";
import { AFFLICTIONS } from "../../../src/statblock/trait-words.ts";
import { formatFormula } from "../../../src/util/formula.ts";
import { t } from "../../foundry/notify.ts";
import { readWhole } from "./fields.ts";

const MOST_ATTACKS = 99;

export const ATTACK_PARTS = ["attacks", "name", "damage", "effect", "inflicts"] as const;

/** An attack as it stands in the preview's boxes. `inflicts` holds its afflictions with spaces between. */
export interface AttackRow extends Record<(typeof ATTACK_PARTS)[number], string> {
  equipped: boolean;
  /** The name that it was read under, which ties it to an imported weapon. */
  origin: string;
}

export const capitalized = (name: string): string => name.replace(/^./u, (first) => first.toUpperCase());

export const blankRow = (): AttackRow => ({
  name: "",
  attacks: "1",
  damage: "",
  effect: "",
  inflicts: "",
  equipped: true,
  origin: "",
});

export const rowsOf = (block: StatBlock): AttackRow[] =>
  attackCardsOf(block).map((card) => ({
    ...card,
    name: capitalized(card.name),
    attacks: String(card.attacks),
    inflicts: card.inflicts.join(" "),
    origin: card.name,
  }));

/** Throws a refusal that names what cannot be read. */
export function cardOf({
  name,
  attacks,
  damage,
  effect,
  inflicts,
  equipped,
  origin,
}: AttackRow): AttackCard & { origin: string } {
  return {
    name: name.trim() || t("SHIELDS.Paste.Attack"),
    attacks: readWhole(attacks, 1, MOST_ATTACKS, "SHIELDS.Paste.BadAttacks"),
    damage: damage.trim() && formatFormula(readDamage(damage)),
    effect: effect.trim(),
    inflicts: AFFLICTIONS.filter((each) => inflicts.split(" ").includes(each)),
    equipped,
    origin,
  };
}
