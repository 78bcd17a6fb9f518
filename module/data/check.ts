import { choice, format, text } from "./fields.ts";
import { spenderFields } from "./power-fields.ts";

export const TONES = ["good", "bad", "plain"] as const;

const schema = () => ({
  format: format(),
  title: text(),
  verdict: text(),
  tone: choice(TONES, "plain"),
  lines: new foundry.data.fields.ArrayField(text()),
  ...spenderFields(),
});

/** A save, a morale check or any other roll that is only read. All of it is plain text; the dice are the message's own. */
export class CheckModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;
}
