import { KINDS, type MethodForm, type Row, SECTIONS } from "../../../src/house-rules/method-form.ts";
import { hasColumns } from "../../../src/house-rules/table-grid.ts";
import { t } from "../../foundry/notify.ts";
import { type FormFault, titleOf } from "./fault.ts";
import { type Box, boxesOf, boxName } from "./fields.ts";

/** The forms, ready to draw. `opened` has the keys of the rows that show all their boxes. */
export function formsView(form: MethodForm, opened: ReadonlySet<number>, fault: FormFault | null) {
  const placed = (row: Row, part: string) => ({
    name: boxName(row, part),
    isFault: fault?.spot?.row === row && fault.spot.part === part,
  });

  function gridView(row: Row) {
    const { grid = [] } = row;
    const [heads = [], ...lines] = grid.map((line, down) =>
      line.map((value, across) => ({
        ...placed(row, `cell.${down}.${across}`),
        value,
        across,
        label: t(`SHIELDS.Workshop.Grid.${down === 0 ? "Head" : across === 0 ? "Key" : "Cell"}`, { down, across }),
      })),
    );
    return {
      heads: hasColumns(grid) && heads.slice(1),
      lines: lines.map(([key, ...cells], at) => ({ key, cells, down: at + 1 })),
      isWords: grid.some(([, ...cells]) => cells.some((cell) => String(cell).length > 8)),
    };
  }

  function rowView(row: Row, at: number, list: Row[]): object {
    const isOpen = opened.has(row.key);
    const all = boxesOf(row).map((box) => ({ ...box, ...placed(row, box.part) }));
    // The cells themselves show whether a number goes by armor.
    const isFilled = ({ part, value }: Box) =>
      part.includes(".") ? Boolean(value) : part !== "byArmor" && part in row.parts;
    const shown = all.filter((box) => isOpen || box.isUsual || box.isFault || isFilled(box));
    const isOrdered = row.kind === "outcome" || form.steps.includes(row);
    return {
      key: row.key,
      kind: row.kind,
      title: titleOf(row, form),
      order: isOrdered && { position: at + 1, isFirst: at === 0, isLast: at === list.length - 1 },
      name: shown.filter(({ part }) => part === "name"),
      cells: shown.filter(({ look }) => look === "cell"),
      boxes: shown.filter(({ part, look }) => part !== "name" && look !== "cell"),
      grid: row.grid && gridView(row),
      powers: row.powers?.map(rowView),
      more: all.some(({ isUsual }) => !isUsual) && { isOpen },
      takesPowers: row.kind === "outcome" && isOpen,
      fault: fault?.spot?.row === row && fault.nearby,
    };
  }

  return {
    sections: SECTIONS.map((id) => ({
      id,
      title: t(`SHIELDS.Workshop.Section.${id}.Title`),
      hint: t(`SHIELDS.Workshop.Section.${id}.Hint`),
      adders: KINDS[id].map((kind) => ({
        kind,
        word: t(`SHIELDS.Workshop.Add.${kind}.Word`),
        label: t(`SHIELDS.Workshop.Add.${kind}.Label`),
      })),
      rows: form[id].map(rowView),
    })),
    about: Object.fromEntries(
      boxesOf(form.about).map((box) => [box.part, { ...box, ...placed(form.about, box.part) }]),
    ),
    others: Object.keys(form.others),
  };
}

/** The text in three pieces, of which the middle one is marked. */
export function textView(text: string, { from = 0, to = 0 } = {}) {
  return { text, before: text.slice(0, from), marked: text.slice(from, to), after: text.slice(to), isFault: to > 0 };
}
