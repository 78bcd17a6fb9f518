import type { Phrase } from "../../util/phrase.ts";
import { type Definition, readDefinition, type Written } from "./definition.ts";

/** A key, with any values that are listed after it for its string to take. */
const KEY = /(SHIELDS\.[\w.-]+)((?: \{\w+\})*)/g;

/** One of our own definitions with its keys turned into words, which makes it a house method like any other. */
export function translated(written: Written, say: (phrase: Phrase) => string): Definition {
  // A label inside a formula stands between double quotes.
  const words = (_: string, key: string, values: string) => {
    const text = say({ key }).replaceAll('"', "'");
    return text.includes(values.trim()) ? text : text + values;
  };
  const text = JSON.stringify(written, (_, value: unknown) =>
    typeof value === "string" ? value.replace(KEY, words) : value,
  );
  return readDefinition(JSON.parse(text));
}
