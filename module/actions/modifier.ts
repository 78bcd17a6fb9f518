import { Refusal } from "../../src/util/phrase.ts";
import { MAX_BONUS } from "../../src/util/schemas.ts";
import { plainNotation } from "../../src/util/typed-text.ts";
import { ask } from "../foundry/dialog.ts";

/** A click with Shift asks for a modifier. Null if the user thinks better of it. */
export async function modifierFor(
  title: string,
  { shiftKey }: { shiftKey: boolean },
  label = "SHIELDS.Modifier.Label",
): Promise<number | null> {
  if (!shiftKey) return 0;
  const answer = await ask({
    title,
    template: "dialogs/modifier",
    view: { label },
    button: "SHIELDS.Modifier.Roll",
    icon: "fa-dice",
  });
  if (!answer) return null;
  const text = answer.modifier ?? "";
  const plain = plainNotation(text);
  if (!/^([+-]?\d{1,3})?$/.test(plain)) throw new Refusal("SHIELDS.Refusal.BadModifier", { text, limit: MAX_BONUS });
  return Number(plain);
}
