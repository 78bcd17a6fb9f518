import type { Written } from "./language/definition.ts";
import type { Numbers, OddsTable } from "./method.ts";

/** A method of our own. Its words are keys in `lang/`, and its name, rule, numbers and scales stand under `strings`. */
export interface BuiltIn {
  id: string;
  strings: string;
  definition: Omit<Written, "name">;
  /** Without one, its odds are printed for each armor type. */
  oddsTable?: OddsTable<Numbers>;
}

/** The key of a word in a card's arithmetic. */
export const termKey = (name: string): string => `SHIELDS.Term.${name}`;

/** Labels a part of a formula. */
export const as = (name: string): string => `as "${termKey(name)}"`;
