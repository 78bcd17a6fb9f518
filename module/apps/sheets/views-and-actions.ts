/** All that the sheets' classes use once they are open. Reach it only through `sheetCode`. */

export { hire } from "../../actions/character/retainers.ts";
export { typeMaximum, typeVitality } from "../../actions/vitality.ts";
export { changedOnly, commitToDocument, saveTags } from "../base/commit.ts";
export { CHARACTER_ACTIONS } from "./character/actions.ts";
export { RETAINER_ACTIONS, saveTerm } from "./character/retainer-actions.ts";
export { sheetView } from "./character/sheet-view.ts";
export { castsSpells } from "./character/spells-view.ts";
export { FIGURE_ACTIONS } from "./figure-actions.ts";
export { setImmunity } from "./figure-defenses.ts";
export { EFFECT_ACTIONS } from "./figure-effects.ts";
export { LIGHT_ACTIONS } from "./figure-lights.ts";
export { POWER_ACTIONS } from "./figure-powers.ts";
export { figureView } from "./figure-view.ts";
export { dropGoods, GOODS_ACTIONS, listenForCoinDrags } from "./goods-actions.ts";
export { FEATURE_ACTIONS } from "./item/features-editor.ts";
export { setWard, WARD } from "./item/item-magic.ts";
export { ITEM_POWER_ACTIONS } from "./item/item-powers.ts";
export { itemSheetView, MAGIC_ACTIONS } from "./item/item-sheet-view.ts";
export { MONSTER_ACTIONS, monsterView } from "./monster-view.ts";
export { fillSlots } from "./odds/slots.ts";
export { proseView, saveBeforeClosing } from "./prose-view.ts";
export { SAVE_ACTIONS } from "./saves.ts";
export { dragShortcut } from "./shortcuts.ts";
export { STASH_ACTIONS } from "./stash/stash-actions.ts";
export { stashView } from "./stash/stash-view.ts";
