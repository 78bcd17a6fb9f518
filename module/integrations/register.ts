import { registerBabele } from "./babele.ts";
import { registerEnrichers } from "./enrichers.ts";
import { registerHotbar } from "./hotbar.ts";
import { registerItemPiles } from "./item-piles.ts";

export function registerIntegrations(): void {
  registerHotbar();
  registerEnrichers();
  registerBabele();
  registerItemPiles();
}
