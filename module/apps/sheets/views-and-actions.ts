/** All that the sheets' classes use once they are open. Reach it only through `sheetCode`. */

export { FEATURE_ACTIONS } from "./item/features-editor.ts";
export { ITEM_POWER_ACTIONS } from "./item/item-powers.ts";
export { itemSheetView } from "./item/item-sheet-view.ts";
export { fillSlots } from "./odds/slots.ts";
export { proseView, saveBeforeClosing } from "./prose-view.ts";
