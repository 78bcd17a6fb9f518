import type { CheckModel } from "../data/check.ts";
import { template } from "../foundry/system.ts";
import { rollsView } from "./dice-view.ts";

export async function drawCheck({ title, verdict, tone, lines, parent }: CheckModel, content: Element): Promise<void> {
  const view = { title, verdict, tone, lines, dice: rollsView(parent.rolls) };
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template("chat/check"), view);
}
