import { storedPowersOf } from "../../data/item-powers.ts";
import { isConcealed, isEnchantable, isStowed, isWearable, trueNameOf } from "../../data/magic.ts";
import { hasUses, usesLeftOf } from "../../data/uses.ts";
import { t } from "../../foundry/notify.ts";
import { wornWords } from "../../world/worn-words.ts";

/** What `parts/item-magic.hbs` adds to an item's row or card on an actor's sheet. */

/** A weapon's powers go with its blows, and nothing is used while it lies in a stash. */
const isUsable = (item: Item.Implementation): boolean =>
  hasUses(item) &&
  item.actor?.stats !== undefined &&
  (item.system.uses.per !== "will" || Object.keys(storedPowersOf(item)).length > 0);

function chargesOf(item: Item.Implementation): string {
  if (!hasUses(item) || !["day", "charges"].includes(item.system.uses.per)) return "";
  return t("SHIELDS.Power.Left", { left: usesLeftOf(item) ?? 0, max: item.system.uses.max });
}

/** Null for an ordinary item. */
export function magicRowView(item: Item.Implementation) {
  if (!isEnchantable(item)) return null;
  const { identified, cursed, worn } = item.system;
  const facts = isConcealed(item) ? [] : [wornWords(worn), chargesOf(item), cursed && t("SHIELDS.Magic.Field.cursed")];
  const view = {
    trueName: !identified && game.user.isGM && trueNameOf(item),
    says: isConcealed(item) ? t("SHIELDS.Magic.Unidentified") : facts.filter(Boolean).join(" · "),
    usable: isUsable(item),
  };
  if (!view.trueName && !view.says && !view.usable) return null;
  const isSpent = !isConcealed(item) && usesLeftOf(item) === 0;
  return { ...view, name: item.name, idle: isSpent || isStowed(item) || item.system.quantity === 0 };
}

/** For a list of gear, in which only what can be worn has a box to equip it. */
export const gearRowView = (item: Item.Implementation) => ({
  magic: magicRowView(item),
  ...(item.is("gear") && item.actor?.stats && isWearable(item) && { equipped: item.system.equipped }),
});
