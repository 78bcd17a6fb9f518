import { ARMOR_TYPES, MAX_ARMOR_DIE } from "../../src/ruleset/armor-types.ts";
import type { Equipment, Figure } from "../../src/figure/figure.ts";
import { clamp } from "../../src/util/numbers.ts";
import type { Ruleset } from "../../src/ruleset/ruleset.ts";
import { SAVES } from "../../src/figure/saves.ts";
import { each, MAX_VITALITY } from "../../src/util/schemas.ts";
import { marksLeft } from "../../src/vitality/tally.ts";
import { type Ledger, type LedgerChange, readLedger, record } from "../../src/vitality/ledger.ts";
import { maximumOf } from "../../src/vitality/maximum.ts";
import type { ReceiptDraft } from "../../src/vitality/receipt.ts";
import { marksPerUnit, smallestStep } from "../../src/ruleset/tracks.ts";
import { deletions } from "../foundry/compat.ts";
import { currentRuleset } from "../world/ruleset.ts";
import { blank, choice, chosen, flag, format, keyed, prose, text, whole } from "./fields.ts";
import { defenseFields } from "./power-fields.ts";

const { fields } = foundry.data;

const derived = () => new fields.NumberField({ required: true, nullable: true, initial: null });
const ledger = () => new fields.SchemaField({ receipts: keyed(), folds: keyed() });

/** What characters and monsters share. */
export const figureFields = () => ({
  format: format(),
  /** As rolled, before Con. */
  hp: whole(4, 1, MAX_VITALITY),
  /** Never stored: it shows the track in use to token bars and modules, and writing `value` enters a receipt. */
  vitality: new fields.SchemaField({ value: derived(), max: derived() }),
  wounds: ledger(),
  /** An unlinked token's data is merged over its actor's, so under one key it would suffer that actor's wounds too. */
  tokenWounds: ledger(),
  /** Whether we last marked its token dead, so that a mark which the GM sets or clears by hand is left alone. */
  markedDead: flag(),
  defenseBonus: whole(0),
  ...defenseFields(),
  saves: new fields.SchemaField(each(SAVES, () => blank(1, 21))),
  overrides: new fields.SchemaField({
    ...each(["hits", "points"], () => blank(1)),
    ...each(["attack", "dodge", "parry", "block"], () => blank(5, 95)),
    ...each(["defenseRating", "matrixBonus", "levelBonus"], () => blank()),
    armorType: choice(ARMOR_TYPES, ""),
    armorColumn: text(),
    armorDie: blank(0, MAX_ARMOR_DIE),
  }),
  alignment: text(),
  notes: prose(),
});

type Shared = ReturnType<typeof figureFields>;

type CardlessReceipt = Pick<ReceiptDraft, "act"> & Partial<ReceiptDraft>;

export abstract class FigureModel<Schema extends Shared = Shared> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  declare ledger: Ledger;
  declare figure: Figure;
  /** Vitality on the track in use, in marks. */
  declare marks: { left: number; max: number };

  abstract figureUnder(ruleset: Ruleset): Figure;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.ledger = readLedger(this[this.ledgerField]);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const ruleset = currentRuleset();
    this.figure = this.figureUnder(ruleset);
    const max = maximumOf(this.figure, ruleset);
    this.marks = { left: marksLeft(this.ledger.tally, ruleset.track, max), max };
    // A token's bar drops fractions, so it counts thirds while near misses are in play.
    const step = smallestStep(ruleset);
    this.vitality = { value: Math.ceil(this.marks.left / step), max: Math.ceil(max / step) };
  }

  /** What both kinds of figure hand to the rules. */
  protected get shared() {
    const { hp, defenseBonus, saves, overrides } = this;
    const armorType = chosen(ARMOR_TYPES, overrides.armorType) ?? null;
    return { hp, defenseBonus, saves, overrides: { ...overrides, armorType }, equipment: this.equipment };
  }

  private get equipment(): Equipment {
    const equipped = <Held extends { system: { equipped: boolean } }>(items: Held[]) =>
      items.filter(({ system }) => system.equipped);
    const actor = this.parent;
    const armors = equipped(actor.itemsOf("armor")).map(({ system }) => system.asArmor());
    const broken = this.ledger.tally.splintered;
    return {
      armor: armors.toSorted((a, b) => ARMOR_TYPES.indexOf(b.type) - ARMOR_TYPES.indexOf(a.type) || b.die - a.die)[0],
      shields: equipped(actor.itemsOf("shield")).flatMap(({ id, system: { bonus, splintered } }) =>
        id ? [{ id, bonus, splintered: splintered || id in broken }] : [],
      ),
      weapons: equipped(actor.itemsOf("weapon")).map(({ system }) => system),
    };
  }

  private get ledgerField() {
    return this.parent.isToken ? "tokenWounds" : "wounds";
  }

  private ledgerUpdate({ set, remove }: LedgerChange) {
    const part = (name: keyof typeof set) => ({ ...set[name], ...deletions(remove[name]) });
    return { [this.ledgerField]: { receipts: part("receipts"), folds: part("folds") } };
  }

  async write(change: LedgerChange): Promise<void> {
    await this.parent.change({ system: this.ledgerUpdate(change) });
  }

  /** Enters a receipt that no card stands behind. */
  async enter(draft: CardlessReceipt): Promise<void> {
    await this.write(this.changeFor(draft));
  }

  /** Lets a figure that has yet to save against death die, for when the card that asked is gone. */
  async forgoSave(): Promise<void> {
    const row = this.ledger.tally.down?.saveOn;
    const last = this.ledger.receipts.findLast((receipt) => receipt.row === row);
    if (row) await this.enter({ act: "save", row, revision: (last?.revision ?? 0) + 1 });
  }

  private changeFor(draft: CardlessReceipt): LedgerChange {
    const { track } = currentRuleset();
    return record(this.ledger, { row: foundry.utils.randomID(), track, max: this.marks.max, ...draft }).change;
  }

  /** The stored change that makes `vitality` read as someone has asked. */
  changesToShow(value: unknown, max: unknown): object {
    const ruleset = currentRuleset();
    const { track } = ruleset;
    const step = smallestStep(ruleset);
    const isResized = typeof max === "number" && max >= 1 && max !== this.vitality.max;
    const units = isResized ? Math.max(1, Math.round((max * step) / marksPerUnit(track))) : 0;
    const greatest = isResized ? units * marksPerUnit(track) : this.marks.max;
    const resized =
      track === "hp" ? { hp: Math.max(1, this.hp + greatest - this.marks.max) } : { overrides: { [track]: units } };
    const left = marksLeft(this.ledger.tally, track, greatest);
    const lost = typeof value === "number" ? left - clamp(Math.round(value) * step, 0, greatest) : 0;
    const draft = { act: lost > 0 ? "wound" : "heal", marks: Math.abs(lost), max: greatest } as const;
    return { ...(isResized && resized), ...(lost !== 0 && this.ledgerUpdate(this.changeFor(draft))) };
  }
}
