import { COINS_PER_POUND, PACES } from "../../../../src/character/load.ts";
import { clamp, sum } from "../../../../src/util/numbers.ts";
import { t } from "../../../foundry/notify.ts";
import { packingOf } from "../../../data/goods.ts";
import { coinFields, entryView, goodsView } from "../goods-view.ts";
import { type Character, formatNumber, poundsOf } from "../../../actions/character/character.ts";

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
  const packing = packingOf(actor);
  const { gear = [], arms = [] } = Object.groupBy(packing.inside(""), ({ item }) =>
    item.type === "gear" ? "gear" : "arms",
  );
  const ammunition = packing.carried().filter(({ item }) => item.type === "gear" && item.system.ammunition);
  return {
    coins: coinFields(actor),
    pounds: poundsOf(load.pounds),
    move: t("SHIELDS.Gear.Inches", { move: load.move }),
    stuck: load.move === 0,
    paces: pacesView(load),
    besides: t("SHIELDS.Gear.Besides", {
      arms: formatNumber(sum(arms.map((thing) => packing.weight(thing)))),
      coins: formatNumber(sum(Object.values(coins)) / COINS_PER_POUND),
    }),
    entries: goodsView(gear, packing),
    ammunition: ammunition.map((thing) => entryView(thing, packing)),
  };
}
