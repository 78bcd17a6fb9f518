import { ABILITIES } from "../../../../src/figure/abilities.ts";
import { CLASS_LISTS, type ClassList, readList, writeLists } from "../../../../src/character/class-text.ts";
import { type ClassTable, hitDiceAt, matrixBonusAt, spellsAt, xpFor } from "../../../../src/figure/classes.ts";
import { formatHitDice } from "../../../../src/figure/hit-dice.ts";
import { range, signed } from "../../../../src/util/numbers.ts";
import { Refusal } from "../../../../src/util/phrase.ts";
import { SAVES, savesAt } from "../../../../src/figure/saves.ts";
import { chosen } from "../../../data/fields.ts";
import { orRefusal, say, t } from "../../../foundry/notify.ts";
import { fieldOf, namedOptions } from "../../base/field-view.ts";
import { formatNumber } from "../../../actions/character/character.ts";
import { featuresView } from "./features-editor.ts";

const LEVELS_SHOWN = 12;
const ROWS = { xp: 2, hitDice: 1, matrix: 1, spells: 2, saves: 5, kit: 3 };

/** The class level by level, as it has been understood. */
function levelsView(table: ClassTable) {
  const last = Math.max(LEVELS_SHOWN, table.xp.length + 1, table.hitDice.length, table.spells.length);
  return range(1, last).map((level) => {
    const xp = xpFor(table, level);
    const saves = savesAt(table.saves, level);
    return {
      level,
      xp: xp === null ? "–" : formatNumber(xp),
      hitDice: formatHitDice(hitDiceAt(table, level)),
      attack: signed(matrixBonusAt(table, level)),
      saves: SAVES.map((save) => saves[save]).join("/"),
      spells: spellsAt(table, level).join("/") || "–",
    };
  });
}

export async function classView(item: Item.OfType<"class">) {
  const { system } = item;
  const texts = writeLists(system);
  const field = (path: string, extras = {}) =>
    fieldOf(item, path, { label: t(`SHIELDS.Class.Field.${path}`), ...extras });
  const box = (list: ClassList) => ({
    list,
    text: texts[list],
    label: t(`SHIELDS.Class.Field.${list}`),
    hint: t(`SHIELDS.Class.Hint.${list}`),
    rows: ROWS[list],
  });
  return {
    numbers: [
      field("prime", { options: namedOptions(ABILITIES, "SHIELDS.Ability") }),
      field("levelsPerBand"),
      field("bonusPerLevel", { hint: t("SHIELDS.Class.Hint.bonusPerLevel") }),
    ],
    switches: [field("fighter", { hint: t("SHIELDS.Class.Hint.fighter") }), field("turnsUndead"), field("thiefSkills")],
    hitPoints: [
      field("hitDieSize"),
      field("maxAtFirstLevel", { hint: t("SHIELDS.Class.Hint.maxAtFirstLevel") }),
      field("addsHitDice", { hint: t("SHIELDS.Class.Hint.addsHitDice") }),
    ],
    features: await featuresView(item),
    lists: CLASS_LISTS.filter((list) => list !== "kit").map(box),
    kit: box("kit"),
    levels: levelsView(system),
    hasSpells: system.spells.some(Boolean),
  };
}

export async function saveList(item: Item.Implementation, box: HTMLTextAreaElement): Promise<void> {
  const list = chosen(CLASS_LISTS, box.dataset.list ?? "");
  if (!list) return;
  const entries = orRefusal(() => readList(list, box.value));
  if (entries instanceof Refusal)
    throw new Refusal("SHIELDS.Refusal.BadField", {
      field: t(`SHIELDS.Class.Field.${list}`),
      cause: say(entries.phrase),
    });
  await item.update({ system: { [list]: entries } });
}
