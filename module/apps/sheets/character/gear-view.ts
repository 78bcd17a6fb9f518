import { COINS } from "../../../../src/character/coin.ts";
import { COINS_PER_POUND, PACES } from "../../../../src/character/load.ts";
import { clamp, sum } from "../../../../src/util/numbers.ts";
import { t } from "../../../foundry/notify.ts";
import { fieldOf } from "../../base/field-view.ts";
import { type Character, formatNumber, poundsOf } from "../../../actions/character/character.ts";

const weightOf = ({ system }: { system: { quantity: number; weight: number } }) => system.quantity * system.weight;

function entryView(item: Item.OfType<"gear">) {
  const { id, name, img, system } = item;
  const { quantity, burnTurns } = system;
  const note = burnTurns > 0 ? t("SHIELDS.Gear.Burns", { turns: burnTurns }) : "";
  return { id, name, img, quantity, note, weight: weightOf(item) > 0 ? poundsOf(weightOf(item)) : "" };
}

/** A gauge with a stretch for each pace. */
function pacesView({ pounds, move }: Character["system"]["load"]) {
  return PACES.map((pace, at) => {
    const from = PACES[at - 1]?.pounds ?? 0;
    const span = pace.pounds - from;
    return {
      span,
      percent: clamp(Math.round((100 * (pounds - from)) / span), 0, 100),
      label: t("SHIELDS.Gear.Pace", { ...pace }),
      current: pace.move === move,
    };
  });
}

export function gearView(actor: Character) {
  const { load, coins } = actor.system;
  const gear = actor.itemsOf("gear");
  const arms = (["weapon", "armor", "shield"] as const).flatMap((type) => actor.itemsOf(type));
  return {
    coins: COINS.map((coin) =>
      fieldOf(actor, `coins.${coin}`, { label: t(`SHIELDS.Coin.${coin}.Name`), unit: t(`SHIELDS.Unit.${coin}`) }),
    ),
    pounds: poundsOf(load.pounds),
    move: t("SHIELDS.Gear.Inches", { move: load.move }),
    stuck: load.move === 0,
    paces: pacesView(load),
    besides: t("SHIELDS.Gear.Besides", {
      arms: formatNumber(sum(arms.map(weightOf))),
      coins: formatNumber(sum(Object.values(coins)) / COINS_PER_POUND),
    }),
    entries: gear.map(entryView),
    ammunition: gear.filter(({ system }) => system.ammunition).map(entryView),
  };
}
