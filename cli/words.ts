import english from "../lang/en.json" with { type: "json" };
import type { Phrase } from "../src/util/phrase.ts";

type Strings = string | { [key: string]: Strings } | undefined;

/** The English for a phrase, from the same file that Foundry reads. */
export function say({ key, data = {} }: Phrase): string {
  const text = key.split(".").reduce<Strings>((at, name) => (typeof at === "object" ? at[name] : undefined), english);
  if (typeof text !== "string") throw new Error(`lang/en.json has no ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(data[name]));
}
