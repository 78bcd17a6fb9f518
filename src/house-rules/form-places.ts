import { Mistake, type Place } from "../methods/language/mistake.ts";
import { MAX_BONUS } from "../util/schemas.ts";
import { type MethodForm, nameOf, type Row, rowsOf } from "./method-form.ts";
import { filledLines, type Grid, hasColumns } from "./table-grid.ts";

/** Where a definition's mistakes are in its forms. */

export interface Spot {
  row: Row;
  /** Absent if the row as a whole is at fault. */
  part?: string | undefined;
}

const groupsOf = ({ numbers, tables, stats }: MethodForm) =>
  new Map([
    ["numbers", numbers],
    ["tables", tables],
    ["stats", stats.filter(({ kind }) => kind === "stat")],
    ["weaponStats", stats.filter(({ kind }) => kind === "weaponStat")],
  ]);

function checkKeys(keys: string[], place: Place): void {
  for (const [at, key] of keys.entries()) {
    if (key === "") throw new Mistake([...place, key], "Blank");
    if (keys.indexOf(key) < at) throw new Mistake([...place, key], "Taken", { text: key });
  }
}

/** Throws the mistakes that `writtenOf` would hide: of two things with one name, it can keep only the last. */
export function checkNames(form: MethodForm): void {
  for (const [group, rows] of groupsOf(form)) checkKeys(rows.map(nameOf), [group]);
  for (const row of form.tables) {
    const { grid = [] } = row;
    const place = ["tables", nameOf(row)];
    checkKeys(
      filledLines(grid).map(([key]) => String(key)),
      place,
    );
    if (hasColumns(grid)) checkKeys((grid[0] ?? []).slice(1).map(String), [...place, HEADS]);
    const blank = hasColumns(grid) ? undefined : filledLines(grid).find(([, cell]) => cell === "");
    if (blank) throw new Mistake([...place, String(blank[0]), ""], "Blank");
  }
}

/** Stands in a place for the line that heads a table's columns. Keys are trimmed, so none is a space. */
const HEADS = " ";

function cellAt(grid: Grid, [line, column]: Place): string {
  const keyOf = (part: Place[number] | undefined) => (typeof part === "number" ? `${part + 1}` : part);
  const down = line === HEADS ? 0 : grid.findLastIndex(([key]) => key === keyOf(line));
  const across = grid[0]?.findLastIndex((head) => head === keyOf(column)) ?? 0;
  return `cell.${down}.${Math.max(0, across)}`;
}

/** Null for a place that has no form. */
export function spotOf(form: MethodForm, [group = "", which, ...deeper]: Place): Spot | null {
  const [part, position, inner, innermost] = deeper;
  if (group === "name" || group === "rule" || group === "credit") return { row: form.about, part: group };
  if (group === "steps" || group === "outcomes") {
    const row = form[group][Number(which)];
    const power = part === "inflicts" ? row?.powers?.[Number(position)] : undefined;
    if (power) return { row: power, part: inner === "bonuses" ? `${inner}.${innermost}` : inner?.toString() };
    return row ? { row, part: part === row.kind ? "name" : part?.toString() } : null;
  }
  const rows = group === "labels" ? rowsOf(form) : groupsOf(form).get(String(group));
  const row = rows?.findLast((each) => nameOf(each) === which);
  if (!row) return null;
  if (group === "labels") return { row, part: "shownAs" };
  if (part !== undefined) return { row, part: row.grid ? cellAt(row.grid, deeper) : String(part) };
  return { row, part: row.kind === "number" && !row.parts.byArmor && isMistyped(row) ? "value" : "name" };
}

const isMistyped = ({ parts: { value } }: Row) => typeof value !== "number" || Math.abs(value) > MAX_BONUS;
