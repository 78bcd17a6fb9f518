import { Refusal } from "../../src/util/phrase.ts";
import { ShieldsItem } from "../documents/item.ts";
import { attempt } from "../foundry/notify.ts";

async function assignMacro(item: Item.Implementation, slot: number): Promise<void> {
  if (!item.isOwner) throw new Refusal("SHIELDS.Refusal.NotYours", { name: item.actor?.name ?? item.name });
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("SHIELDS.Refusal.NoMacros");
  // The macro names the very item, so neither renaming it nor gaining a second changes what it rolls.
  const command = `await game.system.api.attack(${JSON.stringify(item.uuid)});`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({ name: item.name, type: "script", img: item.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const uuid = foundry.utils.getProperty(data, "uuid");
    const item = typeof uuid === "string" && !uuid.startsWith("Compendium.") ? fromUuidSync(uuid) : null;
    if (!(item instanceof ShieldsItem) || item.type !== "weapon" || !item.actor) return true;
    void attempt(() => assignMacro(item, slot));
    return false;
  });
}
