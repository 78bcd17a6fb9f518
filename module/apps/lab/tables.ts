import type { Cells } from "../../../src/odds/text-table.ts";
import { t } from "../../foundry/notify.ts";

/** A table as the Lab draws and copies it. Each group's name heads its rows. */
export interface Table {
  id: string;
  caption: string;
  headings: string[];
  groups: { name: string; rows: string[][] }[];
}

/** What one of the Lab's pages has to show. */
export interface Findings {
  faults: string[];
  /** What to do next, where there is nothing to show. */
  prompt?: string | false;
  tables: Partial<Record<string, Table>>;
}

export const headings = (...keys: string[]): string[] => [t("SHIELDS.Odds.Column.Rules"), ...keys.map((key) => t(key))];

export const cellsOf = ({ headings: top, groups }: Table): Cells => [
  top,
  ...groups.flatMap(({ name, rows }) => rows.map((row) => [name, ...row])),
];
