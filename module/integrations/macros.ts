import { Refusal } from "../../src/util/phrase.ts";
import type { Shortcut } from "../foundry/shortcut.ts";

/** Arguments go in as JSON, so that no name can become code. */
function commandOf({ call, args }: Shortcut): string {
  const command = `await game.system.api.${call}(${args.map((each) => JSON.stringify(each)).join(", ")});`;
  if (call !== "odds") return command;
  return `const odds = ${command}\nif (odds) ui.notifications.info(foundry.utils.escapeHTML(odds.text));`;
}

export async function assignMacro(shortcut: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("SHIELDS.Refusal.NoMacros");
  const command = commandOf(shortcut);
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({ name: shortcut.name, type: "script", img: shortcut.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
