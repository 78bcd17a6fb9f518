import { identify, isConcealed, isEnchantable } from "../../../data/magic.ts";
import { currentRuleset } from "../../../world/ruleset.ts";
import { windowActions } from "../../base/window.ts";
import { concealedView, itemMagicView } from "./item-magic.ts";
import { itemPowersView } from "./item-powers.ts";
import { groupsOf, specialWeaponGroup } from "./item-view.ts";

/** What `sheets/item.hbs` needs. */
export function itemSheetView(item: Item.Implementation) {
  if (isEnchantable(item) && isConcealed(item)) return concealedView(item);
  const groups = groupsOf(item, currentRuleset());
  return {
    broken: item.is("shield") && item.system.broken,
    powers: itemPowersView(item),
    enchantment: isEnchantable(item) && itemMagicView(item),
    special: item.is("weapon") && specialWeaponGroup(item),
    groups: groups.filter(({ unread }) => !unread),
    unread: groups.filter(({ unread }) => unread),
  };
}

export const MAGIC_ACTIONS = windowActions<{ document: Item.Implementation }>({
  identify: ({ document }) => identify(document),
});
