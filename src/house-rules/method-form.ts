import * as v from "valibot";
import type { Definition } from "../methods/language/definition.ts";
import { labelIn } from "../methods/language/vocabulary.ts";
import { ARMOR_TYPES } from "../ruleset/armor-types.ts";
import { each } from "../util/schemas.ts";
import { gridOf, tableOf } from "./table-grid.ts";

/** A method as the Workshop's forms hold it: rows of parts, which may be half typed and need not make sense yet. */

export const SECTIONS = ["numbers", "steps", "outcomes", "tables", "stats"] as const;
export type Section = (typeof SECTIONS)[number];

export const KINDS = {
  numbers: ["number"],
  steps: ["roll", "let", "ask", "assign"],
  outcomes: ["outcome"],
  tables: ["table"],
  stats: ["stat", "weaponStat"],
} as const;

const entry = {
  /** Stays with the row as it is moved and renamed. */
  key: v.number(),
  kind: v.picklist([...Object.values(KINDS).flat(), "about", "power"]),
  /** As a definition has them, but what a row is called is always its `name`, and its label is `shownAs`. */
  parts: v.record(v.string(), v.unknown()),
};

const Row = v.object({
  ...entry,
  powers: v.exactOptional(v.array(v.object(entry))),
  grid: v.exactOptional(v.array(v.array(v.union([v.string(), v.number()])))),
});
export type Row = v.InferOutput<typeof Row>;
export type Kind = Row["kind"];

export const MethodForm = v.object({
  about: Row,
  ...each(SECTIONS, () => v.array(Row)),
  /** The labels that belong to no row, and the parts that only the text shows. */
  labels: v.record(v.string(), v.string()),
  others: v.record(v.string(), v.unknown()),
});
export type MethodForm = v.InferOutput<typeof MethodForm>;

export const rowsOf = (form: MethodForm): Row[] =>
  [form.about, ...SECTIONS.flatMap((section) => form[section])].flatMap((row) => [row, ...(row.powers ?? [])]);

export const nameOf = ({ parts: { name } }: Row): string => (typeof name === "string" ? name : "");

export function formOf(definition: Definition): MethodForm {
  const { name, rule, credit, numbers, steps, outcomes, tables, stats, weaponStats, labels, ...others } = definition;
  const unclaimed = new Map(Object.entries(labels ?? {}));
  let keys = 0;
  const row = (kind: Kind, parts: object): Row => ({ key: keys++, kind, parts: { ...parts } });
  const named = (kind: Kind, called: string, parts: object): Row => {
    const shownAs = labelIn(definition, called);
    unclaimed.delete(called);
    return row(kind, { name: called, ...parts, ...(shownAs && { shownAs }) });
  };
  return {
    about: row("about", { name, rule, credit }),
    numbers: Object.entries(numbers ?? {}).map(([called, value]) =>
      named("number", called, typeof value === "number" ? { value } : { ...value, byArmor: true }),
    ),
    steps: (steps ?? []).map((step) => {
      const kind = KINDS.steps.find((word) => word in step) ?? "roll";
      const { [kind]: called, ...parts }: Row["parts"] = step;
      return kind === "assign" ? row(kind, { name: called, ...parts }) : named(kind, String(called), parts);
    }),
    outcomes: outcomes.map(({ inflicts = [], ...parts }) => ({
      ...row("outcome", parts),
      powers: inflicts.map((power) => row("power", power)),
    })),
    tables: Object.entries(tables ?? {}).map(([called, table]) => ({
      ...row("table", { name: called }),
      grid: gridOf(table),
    })),
    stats: [
      ...Object.entries(stats ?? {}).map(([called, stat]) => named("stat", called, stat)),
      ...Object.entries(weaponStats ?? {}).map(([called, stat]) => named("weaponStat", called, stat)),
    ],
    labels: Object.fromEntries(unclaimed),
    others,
  };
}

const isFilled = (value: unknown) =>
  value !== undefined && value !== "" && !(typeof value === "object" && Object.keys(value ?? {}).length === 0);

const filled = (parts: object) => Object.fromEntries(Object.entries(parts).filter(([, value]) => isFilled(value)));

const partsOf = ({ parts: { name: _name, shownAs: _shownAs, ...parts } }: Row) => filled(parts);

const byName = (rows: Row[], write: (row: Row) => unknown) =>
  Object.fromEntries(rows.map((row) => [nameOf(row), write(row)]));

/** What the forms say, for `readDefinition` to judge. */
export function writtenOf(form: MethodForm): Record<string, unknown> {
  const statsOf = (kind: Kind) =>
    byName(
      form.stats.filter((row) => row.kind === kind),
      partsOf,
    );
  const labeled = rowsOf(form).filter(({ parts }) => parts.shownAs);
  return filled({
    ...form.about.parts,
    numbers: byName(form.numbers, ({ parts }) =>
      parts.byArmor ? each(ARMOR_TYPES, (type) => parts[type] ?? "") : (parts.value ?? ""),
    ),
    tables: byName(form.tables, ({ grid = [] }) => tableOf(grid)),
    stats: statsOf("stat"),
    weaponStats: statsOf("weaponStat"),
    labels: { ...form.labels, ...byName(labeled, ({ parts }) => parts.shownAs) },
    steps: form.steps.map((row) => ({ [row.kind]: nameOf(row), ...partsOf(row) })),
    outcomes: form.outcomes.map((row) => ({ ...partsOf(row), ...filled({ inflicts: row.powers?.map(partsOf) }) })),
    ...form.others,
  });
}
