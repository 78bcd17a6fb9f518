import { askModifier } from "../modifier.ts";
import { attack, type AttackOptions } from "./attack.ts";
import { answersIn, questionsView } from "./questions.ts";
import { confirmRange, readCircumstances, situationsView } from "./situations.ts";

async function askFor(item: Item.OfType<"weapon">): Promise<AttackOptions | null> {
  const asked = await askModifier(item.name, {
    label: "SHIELDS.Modifier.ToHit",
    situations: situationsView(item),
    questions: questionsView(item),
  });
  return (
    asked && { modifier: asked.modifier, situation: readCircumstances(asked.fields), answers: answersIn(asked.fields) }
  );
}

/** A click with Shift asks for a modifier and the situation first. */
export async function attackByClick(
  item: Item.OfType<"weapon">,
  { shiftKey }: { shiftKey: boolean },
  options: AttackOptions = {},
): Promise<void> {
  const chosen = shiftKey ? await askFor(item) : {};
  if (chosen && (await confirmRange(item, chosen.situation))) await attack(item, { ...options, ...chosen });
}
