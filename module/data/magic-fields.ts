import { CONDITIONS } from "../../src/figure/conditions.ts";
import { BONUSES } from "../../src/figure/power.ts";
import { SAVES } from "../../src/figure/saves.ts";
import { each } from "../../src/util/schemas.ts";
import { choice, flag, text, whole } from "./fields.ts";
import { tags } from "./power-fields.ts";

const { fields } = foundry.data;

/** What can make anything that is carried a magic item. */
export const magicFields = () => ({
  identified: flag(true),
  /** What it is called until it is identified. */
  plainName: text(),
  cursed: flag(),
  /** The row of a card that lifted its curse, so that undoing that row puts the curse back. */
  freedBy: text(),
  /** `src/figure/worn.ts` applies these. */
  worn: new fields.SchemaField({
    bonuses: new fields.SchemaField(each(BONUSES, () => whole(0))),
    saveBonus: new fields.SchemaField(each(SAVES, () => whole(0))),
    immune: tags(),
    half: tags(),
    conditions: new fields.ArrayField(choice(CONDITIONS, CONDITIONS[0])),
    regeneration: whole(0, 0),
  }),
});
