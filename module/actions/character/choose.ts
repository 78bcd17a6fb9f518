import { ask } from "../../foundry/dialog.ts";
import { t } from "../../foundry/notify.ts";

/** Picks from a list what could also be dropped on the sheet. `title` and `label` are keys in `lang/`. */
export async function choose<Choice extends { name: string }>(
  title: string,
  label: string,
  choices: Choice[],
): Promise<Choice | undefined> {
  const view = { label, names: choices.map(({ name }) => name) };
  const answer = await ask({ title: t(title), template: "dialogs/choose", view, button: title, icon: "fa-check" });
  return answer ? choices[Number(answer.choice)] : undefined;
}
