import * as edits from "../../../src/house-rules/form-edits.ts";
import { type MethodForm, type Row, rowsOf, SECTIONS } from "../../../src/house-rules/method-form.ts";
import { withColumn, withLine, withoutColumn } from "../../../src/house-rules/table-grid.ts";

/** What the buttons in the forms do. One that gives a row has the caret go to that row. */
export type FormAction = (form: MethodForm, data: DOMStringMap) => Row | void;

export const rowAt = (form: MethodForm, key: unknown): Row | undefined =>
  rowsOf(form).find((row) => row.key === Number(key));

const onRow =
  (act: (row: Row, form: MethodForm, data: DOMStringMap) => Row | void): FormAction =>
  (form, data) => {
    const row = rowAt(form, data.of);
    return row && act(row, form, data);
  };

const onGrid = (change: (grid: NonNullable<Row["grid"]>, at: number) => NonNullable<Row["grid"]>) =>
  onRow((row, _form, { at }) => void (row.grid = change(row.grid ?? [], Number(at))));

export const FORM_ACTIONS: Record<string, FormAction> = {
  addRow: (form, { section, kind = "" }) => edits.addRow(form, SECTIONS.find((id) => id === section) ?? "steps", kind),
  addPower: onRow((row, form) => edits.addPower(form, row)),
  removeRow: onRow((row, form) => edits.removeRow(form, row)),
  moveRow: onRow((row, form, { by }) => edits.moveRow(form, row, Number(by))),
  addLine: onGrid(withLine),
  addColumn: onGrid(withColumn),
  removeLine: onGrid((grid, at) => grid.toSpliced(at, 1)),
  removeColumn: onGrid(withoutColumn),
  removeOther({ others }, { part = "" }) {
    delete others[part];
  },
};

/** The cells of a table that was copied from a page or a spreadsheet, or null for text that belongs in one box. */
export function pastedCells(text: string): string[][] | null {
  const lines = text.split(/\r\n?|\n/).filter((line) => /[^\s|:-]/.test(line));
  const cells = lines.map((line) => line.replace(/^ *\||\| *$/g, "").split(/[\t|]/));
  return cells.flat().length > 1 ? cells : null;
}
