import { ABILITIES, type Ability } from "../../../src/figure/abilities.ts";
import { inCoins, priceOf } from "../../../src/character/coin.ts";
import { primeBonus } from "../../../src/character/experience.ts";
import { loadOf } from "../../../src/character/load.ts";
import { signed, sum } from "../../../src/util/numbers.ts";
import { dieView } from "../../chat/dice-view.ts";
import { chosen } from "../../data/fields.ts";
import { t } from "../../foundry/notify.ts";
import { paragraphsOf } from "../../foundry/rich-text.ts";
import { listOf } from "../../world/words.ts";
import { coinsOf, poundsOf } from "../../actions/character/character.ts";
import type { Good, Luck, Recruit } from "../../actions/character/recruit.ts";

export const primeOf = ({ system }: Item.OfType<"class">): Ability => chosen(ABILITIES, system.prime) ?? "str";

export function goodView({ name, img, system }: Good) {
  const title = system.quantity === 1 ? name : t("SHIELDS.Shop.Bundle", { name, quantity: system.quantity });
  return { title, img, price: coinsOf(inCoins(priceOf(system))) };
}

function throwsView(luck: Luck) {
  const dice = (what: Ability | "gold") => luck.facesOf(what).map((face) => dieView(6, face));
  return [
    ...ABILITIES.map((ability) => ({
      label: t(`SHIELDS.Field.abilities.${ability}`),
      total: luck.abilities[ability],
      dice: dice(ability),
    })),
    { label: t("SHIELDS.Coin.gp.Name"), total: luck.gold, dice: dice("gold") },
  ];
}

export function rollerView(recruit: Recruit, classes: Item.OfType<"class">[]) {
  const { luck, calling, bought, coins, unknown, vitality } = recruit;
  const load = loadOf(
    bought.map(({ system }) => system),
    sum(Object.values(coins)),
  );
  return {
    throws: throwsView(luck),
    classes: classes.map((each) => {
      const bonus = primeBonus(luck.abilities[primeOf(each)]);
      return {
        name: each.name,
        img: each.img,
        chosen: each === calling,
        prime: `${t(`SHIELDS.Field.abilities.${primeOf(each)}`)} ${luck.abilities[primeOf(each)]}`,
        bonus: bonus !== 0 && t("SHIELDS.Adjustment.xp", { by: signed(bonus) }),
      };
    }),
    text: paragraphsOf(calling.system.description).join(" "),
    vitality,
    kit: bought.map(goodView),
    left: coinsOf(coins),
    pounds: poundsOf(load.pounds),
    move: t("SHIELDS.Gear.Inches", { move: load.move }),
    unknown: unknown.length > 0 && t("SHIELDS.Roller.Unknown", { names: listOf(unknown) }),
  };
}
