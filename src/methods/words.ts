import { literal } from "../util/phrase.ts";
import { labelIn, spelledOut } from "./language/vocabulary.ts";
import type { AttackMethod } from "./method.ts";

/** What a method and its parts are called, as keys for `t`. A house method has no strings, and uses its own text. */
export function wordsOf({ strings, definition }: AttackMethod) {
  const own = strings ? undefined : definition;
  const part = (group: string) => (name: string) => {
    const label = own && labelIn(own, name);
    return !own ? `${strings}.${group}.${name}` : label === undefined ? spelledOut(name) : literal(label);
  };
  return {
    name: own ? literal(own.name) : `${strings}.Name`,
    rule: own ? literal(own.rule ?? "") : `${strings}.Rule`,
    number: part("Numbers"),
    scale: part("Scales"),
  };
}
