import { type Phrase, wordsFor } from "../src/util/phrase.ts";

type Strings = string | { [key: string]: Strings } | undefined;

const FILES = import.meta.glob<Strings>("../lang/en/*.json", { eager: true, import: "default" });

/** The English for a phrase, from the same strings that Foundry reads. */
export const say = ({ key, data = {} }: Phrase): string => wordsFor(key, (each) => format(each, data));

function format(key: string, data: NonNullable<Phrase["data"]>): string {
  const [, section, ...path] = key.split(".");
  const strings = FILES[`../lang/en/${section}.json`];
  const text = path.reduce((at, name) => (typeof at === "object" ? at[name] : undefined), strings);
  if (typeof text !== "string") throw new Error(`lang/en has no ${key}`);
  return text.replace(/\{(\w+)\}/g, (blank, name: string) => String(data[name] ?? blank));
}
