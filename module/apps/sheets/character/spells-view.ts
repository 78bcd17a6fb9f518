import { readyOf, slotsOf } from "../../../../src/character/spells.ts";
import { spellsAt } from "../../../../src/figure/classes.ts";
import { range } from "../../../../src/util/numbers.ts";
import { t } from "../../../foundry/notify.ts";
import { paragraphsOf } from "../../../foundry/rich-text.ts";
import type { Character } from "../../../actions/character/character.ts";
import { particularsOf } from "../../../actions/character/spells.ts";

type Spell = Item.OfType<"spell">;

function spellView(spell: Spell) {
  const { id, name, img, system } = spell;
  const ready = readyOf(system);
  return {
    id,
    name,
    img,
    ready,
    note: particularsOf(spell).join(" · "),
    text: paragraphsOf(system.description),
    pips: range(1, system.memorized).map((pip) => ({ ready: pip <= ready })),
    tally: t("SHIELDS.Spells.Tally", { ready, memorized: system.memorized }),
  };
}

export const castsSpells = (actor: Character): boolean =>
  actor.system.table.spells.some(Boolean) || actor.itemsOf("spell").length > 0;

/** Each spell level in which the character has slots or spells. */
export function spellsView(actor: Character) {
  const spells = actor.itemsOf("spell").sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  const book = spells.map(({ system }) => system);
  const perDay = spellsAt(actor.system.table, actor.system.level);
  const levels = range(1, 9).map((level) => {
    const { slots, filled } = slotsOf(level, perDay, book);
    return {
      level,
      slots,
      over: filled > slots,
      tally: t(slots + filled > 0 ? "SHIELDS.Spells.Slots" : "SHIELDS.Spells.NoSlots", { slots, filled }),
      spells: spells.filter(({ system }) => system.level === level).map(spellView),
    };
  });
  return levels.filter((each) => each.slots > 0 || each.spells.length > 0);
}
