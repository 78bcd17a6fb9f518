import * as v from "valibot";
import type { Phrase } from "../../src/util/phrase.ts";
import { say } from "./notify.ts";
import { template } from "./system.ts";

const { DialogV2 } = foundry.applications.api;

const Answers = v.record(v.string(), v.pipe(v.unknown(), v.transform(String)));

interface Question {
  /** Plain text. */
  title: string;
  template: string;
  view?: object;
  button: string;
  icon: string;
}

/** Shows a small form, and gives its fields as text, or null if it is dismissed. */
export async function ask({
  title,
  view = {},
  button,
  icon,
  ...question
}: Question): Promise<Record<string, string> | null> {
  const answer: unknown = await DialogV2.input({
    classes: ["shields-dialog"],
    window: { title },
    content: await foundry.applications.handlebars.renderTemplate(template(question.template), { ...view }),
    ok: { label: button, icon: `fa-solid ${icon}` },
  });
  return answer ? v.parse(Answers, answer) : null;
}

export async function confirm(title: Phrase, ...paragraphs: Phrase[]): Promise<boolean> {
  const content = paragraphs.map((phrase) => `<p>${foundry.utils.escapeHTML(say(phrase))}</p>`).join("");
  return (await DialogV2.confirm({ classes: ["shields-dialog"], window: { title: say(title) }, content })) === true;
}
