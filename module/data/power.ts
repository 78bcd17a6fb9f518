import { describedFields } from "./item-fields.ts";
import { powerFields, usesFields } from "./power-fields.ts";

const schema = () => ({ ...describedFields(), ...powerFields(), ...usesFields() });

/** A breath, a gaze, a paladin's touch: something that a figure can do and that is neither a weapon nor a spell. */
export class PowerModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
