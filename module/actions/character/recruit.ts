import { ABILITIES, type Ability } from "../../../src/figure/abilities.ts";
import { hitDiceFormula } from "../../../src/character/experience.ts";
import { buyKit, GOLD_PER_PIP } from "../../../src/character/kit.ts";
import { hitDiceAt } from "../../../src/figure/classes.ts";
import { characterFigure } from "../../../src/figure/figure.ts";
import { formatFormula } from "../../../src/util/formula.ts";
import { sum } from "../../../src/util/numbers.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { each } from "../../../src/util/schemas.ts";
import { maximumOf } from "../../../src/vitality/maximum.ts";
import { postCheck } from "../../messages/check.ts";
import type { CARRIED } from "../../data/character.ts";
import { roll } from "../../dice/plain.ts";
import { t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { amountOf, listOf } from "../../world/words.ts";
import { findNamed } from "../../data/item-names.ts";
import { copyOf } from "./catalog.ts";
import { type Character, coinsOf, isBlank } from "./character.ts";

export type Good = Item.OfType<(typeof CARRIED)[number]>;

/** One throw of the dice, from which a character of any class can be made. */
export class Luck {
  readonly rolls: Roll[];
  /** Three faces for each ability in order, then three for gold. */
  readonly #faces: number[][];
  /** Kept by formula, so that trying another class rolls nothing twice. */
  readonly #hitDice = new Map<string, ReturnType<typeof roll>>();

  constructor(rolls: Roll[]) {
    this.rolls = rolls;
    this.#faces = rolls.flatMap(({ dice }) => dice).map(({ results }) => results.map(({ result }) => result));
  }

  /** As one roll, so that someone with real dice is asked once. */
  static async throw(): Promise<Luck> {
    return new Luck((await roll([...ABILITIES, "gold"].map(() => "3d6").join(" + "))).rolls);
  }

  facesOf(what: Ability | "gold"): number[] {
    return this.#faces[[...ABILITIES, "gold"].indexOf(what)] ?? [];
  }

  get abilities(): Record<Ability, number> {
    return each(ABILITIES, (ability) => sum(this.facesOf(ability)));
  }

  get gold(): number {
    return sum(this.facesOf("gold")) * GOLD_PER_PIP;
  }

  async hitPointsAs({ system }: Item.OfType<"class">) {
    const formula = hitDiceFormula(hitDiceAt(system, 1));
    const dice = formatFormula({ ...formula, bonus: 0 });
    const thrown = this.#hitDice.get(dice) ?? roll(dice);
    this.#hitDice.set(dice, thrown);
    const { rolls, total } = await thrown;
    return { hp: Math.max(1, total + formula.bonus), hpRolls: rolls };
  }
}

/** A character who does not exist yet. */
export async function recruitOf(luck: Luck, calling: Item.OfType<"class">, goods: Good[]) {
  const { abilities, gold } = luck;
  const { hp, hpRolls } = await luck.hitPointsAs(calling);
  const named = (name: string) => findNamed(goods, name);
  const { kit } = calling.system;
  const ruleset = currentRuleset();
  const figure = characterFigure({ table: calling.system, level: 1, hp, abilities });
  return {
    luck,
    calling,
    hp,
    hpRolls,
    vitality: amountOf(maximumOf(figure, ruleset), ruleset.track),
    ...buyKit(
      kit.flatMap((name) => named(name) ?? []),
      gold,
    ),
    unknown: kit.filter((name) => !named(name)),
  };
}

export type Recruit = Awaited<ReturnType<typeof recruitOf>>;

/** The dearest weapon is in hand and the rest are stowed, so that no bow displaces the shield. */
function belongingsOf({ calling, bought }: Recruit): Item.CreateData[] {
  const [inHand] = bought.filter(({ type }) => type === "weapon").sort((a, b) => b.system.cost - a.system.cost);
  const copies = bought.map((good) => copyOf(good, good.type === "weapon" ? { equipped: good === inHand } : {}));
  const place = (good: Good | undefined) => (good === inHand ? 0 : 1);
  return [copyOf(calling), ...copies.map((copy, at) => ({ ...copy, sort: place(bought[at]) * (at + 1) }))];
}

async function fill(blank: Character, name: string, system: object, items: Item.CreateData[]): Promise<Character> {
  if (!isBlank(blank)) throw new Refusal("SHIELDS.Roller.NotBlank", { name: blank.name });
  await blank.change({ name, system, prototypeToken: { name } });
  await blank.createEmbeddedDocuments("Item", items);
  return blank;
}

/** Makes the recruit a new actor, or fills in a blank one, and tells the table. `throws` counts the rerolls too. */
export async function enlist(recruit: Recruit, name: string, throws: number, blank?: Character) {
  const { luck, calling, hp, coins, bought, vitality } = recruit;
  const system = { abilities: luck.abilities, hp, coins };
  const items = belongingsOf(recruit);
  const actor = blank
    ? await fill(blank, name, system, items)
    : await Actor.create({
        name,
        type: "character",
        img: calling.img,
        system,
        items,
        prototypeToken: { name, texture: { src: calling.img } },
      });
  if (!actor) return null;
  const scores = ABILITIES.map((ability) => `${t(`SHIELDS.Field.abilities.${ability}`)} ${system.abilities[ability]}`);
  const lines = [
    scores.join(", "),
    t("SHIELDS.Roller.Fortune", { vitality, gold: luck.gold }),
    bought.length > 0 &&
      t("SHIELDS.Roller.Bought", { kit: listOf(bought.map((good) => good.name)), left: coinsOf(coins) }),
    throws > 1 && t("SHIELDS.Roller.Throws", { throws }),
  ].filter((line) => line !== false);
  const title = t("SHIELDS.Roller.Joins", { name, calling: calling.name });
  await postCheck({ title, lines, rolls: [...luck.rolls, ...recruit.hpRolls], speaker: actor });
  return actor;
}
