import { COINS } from "../../../src/character/coin.ts";
import { coinWeight, type Packed, type Packing } from "../../../src/treasure/containers.ts";
import { isEmpty } from "../../../src/treasure/holder.ts";
import { coinsOf, formatNumber, poundsOf } from "../../actions/character/character.ts";
import type { Goods } from "../../data/goods.ts";
import { t } from "../../foundry/notify.ts";
import { fieldOf } from "../base/field-view.ts";
import { gearRowView } from "./magic-row.ts";

/** What `parts/goods.hbs` needs to list goods, with each container's contents under it. */

type Thing = Packed & { item: Goods };

const weightLabel = (pounds: number) => (pounds > 0 ? poundsOf(pounds) : "");

function noteOn(thing: Thing, packing: Packing<Thing>): string {
  const { item, capacity, quantity, dropped } = thing;
  if (dropped) return t("SHIELDS.Gear.Dropped");
  if (capacity > 0) {
    const [filled, room] = [packing.filled(thing), capacity * quantity].map(formatNumber);
    return t("SHIELDS.Gear.Holds", { filled: filled ?? "", room: room ?? "" });
  }
  if (item.type === "shield" && item.system.broken) return t("SHIELDS.Gear.Splintered");
  if (item.type !== "gear") return "";
  const { valuable, cost, burnTurns } = item.system;
  if (valuable && cost > 0)
    return t(quantity > 1 ? "SHIELDS.Gear.WorthEach" : "SHIELDS.Gear.Worth", { gp: formatNumber(cost) });
  return burnTurns > 0 ? t("SHIELDS.Gear.Burns", { count: burnTurns }) : "";
}

export function entryView(thing: Thing, packing: Packing<Thing>) {
  const { id, name, quantity, capacity, coins, dropped, item } = thing;
  const around = packing.around(thing);
  return {
    id,
    name,
    img: item.img,
    quantity,
    // A blow breaks the whole item, so a spare shield is an item of its own.
    counts: item.type !== "shield",
    note: noteOn(thing, packing),
    weight: weightLabel(packing.weight(thing)),
    depth: around.length,
    container: capacity > 0 ? id : (around[0]?.id ?? ""),
    droppable: capacity > 0 && item.actor?.type === "character" && (around.length === 0 || dropped),
    dropped,
    away: dropped || around.some((container) => container.dropped),
    coins: !isEmpty(coins) && { name: coinsOf(coins), weight: weightLabel(coinWeight(coins)) },
    movable: true,
    ...gearRowView(item),
  };
}

export const goodsView = (loose: Thing[], packing: Packing<Thing>) =>
  loose.flatMap((thing) => [thing, ...packing.within(thing.id)]).map((thing) => entryView(thing, packing));

export const coinFields = (actor: Actor.Implementation) =>
  COINS.map((coin) =>
    fieldOf(actor, `coins.${coin}`, { label: t(`SHIELDS.Coin.${coin}.Name`), unit: t(`SHIELDS.Unit.${coin}`) }),
  );
