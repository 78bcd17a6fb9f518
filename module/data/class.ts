import { ABILITIES } from "../../src/figure/abilities.ts";
import { MAX_LEVEL } from "../../src/figure/classes.ts";
import { SAVES } from "../../src/figure/saves.ts";
import { each } from "../../src/util/schemas.ts";
import { choice, flag, text, whole } from "./fields.ts";
import { describedFields } from "./item-fields.ts";

const { fields } = foundry.data;

/** The tables are those of `ClassTable`. */
const schema = () => ({
  ...describedFields(),
  prime: choice(ABILITIES, "str"),
  xp: new fields.ArrayField(whole(0, 0, 99_999_999)),
  hitDice: new fields.ArrayField(text("1")),
  matrix: new fields.ArrayField(whole(0)),
  levelsPerBand: whole(3, 1, MAX_LEVEL),
  bonusPerLevel: new fields.NumberField({ required: true, nullable: false, initial: 0.5, min: 0, max: 10 }),
  saves: new fields.ArrayField(
    new fields.SchemaField({ level: whole(1, 1, MAX_LEVEL), ...each(SAVES, () => whole(15, 1, 21)) }),
  ),
  spells: new fields.ArrayField(text()),
  fighter: flag(),
  turnsUndead: flag(),
  thiefSkills: flag(),
  /** Names of the items that a new character buys, in order, while the gold lasts. */
  kit: new fields.ArrayField(text()),
});

export class ClassModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}
