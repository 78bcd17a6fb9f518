import { MAX_POWERS, powerKeyAt, readPower } from "../../../../src/figure/power.ts";
import { USES } from "../../../../src/powers/uses.ts";
import { range } from "../../../../src/util/numbers.ts";
import { Refusal } from "../../../../src/util/phrase.ts";
import { storedPowersOf } from "../../../data/item-powers.ts";
import { hasUses } from "../../../data/uses.ts";
import { deletions } from "../../../foundry/compat.ts";
import { confirm } from "../../../foundry/dialog.ts";
import { orRefusal, say } from "../../../foundry/notify.ts";
import { describePower } from "../../../world/power-words.ts";
import { fieldOf, namedOptions } from "../../base/field-view.ts";
import { windowActions } from "../../base/window.ts";

/** The list of powers on the sheet of any item that can have them. */

/** A line for each power: what it does, or why it cannot be read. */
export function powerLines(item: Item.Implementation): { key: string; text: string; isFault: boolean }[] {
  const stored = Object.entries(storedPowersOf(item)).sort(([a], [b]) => a.localeCompare(b));
  return stored.map(([key, data]) => {
    const power = orRefusal(() => readPower(data));
    const isFault = power instanceof Refusal;
    return { key, isFault, text: isFault ? say(power.phrase) : describePower(power) };
  });
}

export function itemPowersView(item: Item.Implementation) {
  if (!("powers" in item.system)) return null;
  const per = hasUses(item) && fieldOf(item, "uses.per", { options: namedOptions(USES, "SHIELDS.Power.Uses") });
  return {
    title: item.is("weapon") ? "SHIELDS.Power.OnHit" : "SHIELDS.Power.Heading",
    lines: powerLines(item),
    uses: per ? [per, ...(per.value === "will" ? [] : [fieldOf(item, "uses.max")])] : [],
  };
}

async function openForm(item: Item.Implementation, key: string): Promise<void> {
  await (await import("../../powers/power-form.ts")).openPowerForm(item, key);
}

async function writeSystem(item: Item.Implementation, system: object): Promise<void> {
  const changes: object = { system };
  await item.update(changes);
}

export const ITEM_POWER_ACTIONS = windowActions<{ document: Item.Implementation }>({
  async addPower({ document: item }) {
    const stored = storedPowersOf(item);
    const key = range(0, MAX_POWERS - 1)
      .map(powerKeyAt)
      .find((each) => !(each in stored));
    if (!key) throw new Refusal("SHIELDS.Power.Refusal.TooMany", { limit: MAX_POWERS });
    // A spell's own dice belong to its first power, which must be stored before another follows it.
    const [first] = Object.keys(stored).sort();
    await writeSystem(item, { powers: { ...(first && { [first]: stored[first] }), [key]: { whom: "targets" } } });
    await openForm(item, key);
  },

  editPower: ({ document: item }, { key = "" }) => openForm(item, key),

  async deletePower({ document: item }, { key = "" }) {
    const data = { name: item.name, power: powerLines(item).find((line) => line.key === key)?.text ?? "" };
    if (!(await confirm({ key: "SHIELDS.Power.Delete" }, { key: "SHIELDS.Power.DeleteQuestion", data }))) return;
    const ownsDice = item.is("spell") && item.system.effect !== "" && powerLines(item)[0]?.key === key;
    await writeSystem(item, { powers: deletions([key]), ...(ownsDice && { effect: "", formula: "", save: "" }) });
  },
});
