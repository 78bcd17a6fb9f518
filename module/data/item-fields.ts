import { SHOP_CHOICES } from "../../src/character/coin.ts";
import { amount, choice, flag, format, prose, whole } from "./fields.ts";
import { magicFields } from "./magic-fields.ts";

export const describedFields = () => ({ format: format(), description: prose() });

export const carriedFields = () => ({
  ...describedFields(),
  quantity: whole(1, 0, 99_999),
  /** Pounds and gold pieces, for each one. */
  weight: amount(),
  cost: amount(),
  shop: choice(SHOP_CHOICES, "auto"),
  ...magicFields(),
});

export const equipmentFields = () => ({ ...carriedFields(), equipped: flag(true) });
