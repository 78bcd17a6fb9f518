import { coinWeight } from "../../../../src/treasure/containers.ts";
import { sum } from "../../../../src/util/numbers.ts";
import { poundsOf } from "../../../actions/character/character.ts";
import { packingOf } from "../../../data/goods.ts";
import { fieldOf } from "../../base/field-view.ts";
import { coinFields, goodsView } from "../goods-view.ts";
import { isShown } from "./stash-actions.ts";
import { t } from "../../../foundry/notify.ts";

/** What `sheets/stash.hbs` needs. */
export function stashView(actor: Actor.Implementation) {
  if (!actor.is("stash")) return {};
  const { coins, capacity } = actor.system;
  const packing = packingOf(actor);
  const loose = packing.inside("");
  const pounds = coinWeight(coins) + sum(loose.map((thing) => packing.weight(thing)));
  return {
    coins: coinFields(actor),
    pounds: poundsOf(pounds),
    overloaded: capacity > 0 && Math.round(pounds * 10) > capacity * 10,
    capacity: fieldOf(actor, "capacity", { unit: t("SHIELDS.Unit.lb"), hint: t("SHIELDS.Stash.CapacityHint") }),
    entries: goodsView(loose, packing),
    takes: !game.user.isGM,
    gives: game.user.isGM,
    isGm: game.user.isGM && !actor.pack,
    shown: isShown(actor),
  };
}
