import { findHouseMethod, houseMethod } from "../methods/house-method.ts";
import { Mistake } from "../methods/language/mistake.ts";
import type { CompiledMethod } from "../methods/method.ts";
import { methodIds } from "../methods/registry.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { Refusal } from "../util/phrase.ts";
import { plainNotation } from "../util/typed-text.ts";

/** The house methods that a ruleset holds. People know each by its name, and the rules by the id of its content. */

export const MAX_HOUSE_METHODS = 30;

export const isNamed = ({ definition }: CompiledMethod, name: string): boolean =>
  plainNotation(definition.name) === plainNotation(name);

/** Throws the first mistake in any of them, at its place in the ruleset. */
export function readHouseMethods(written: readonly unknown[]): CompiledMethod[] {
  if (written.length > MAX_HOUSE_METHODS) throw new Mistake(["methods"], "TooLong", { limit: MAX_HOUSE_METHODS });
  const methods: CompiledMethod[] = [];
  for (const [at, each] of written.entries()) {
    try {
      const method = houseMethod(each);
      const { name } = method.definition;
      if (methods.some((other) => isNamed(other, name))) throw new Mistake(["name"], "Taken", { text: name });
      methods.push(method);
    } catch (error) {
      throw error instanceof Mistake ? error.within(["methods", at]) : error;
    }
  }
  return methods;
}

const read = new WeakMap<readonly unknown[], CompiledMethod[]>();

export function houseMethodsOf({ methods }: Ruleset): CompiledMethod[] {
  if (!methods) return [];
  const known = read.get(methods) ?? readHouseMethods(methods);
  read.set(methods, known);
  return known;
}

/** Stored rules and files give a house method's name, which outlasts an edit by hand as its id would not. */
export function idOfMethod(nameOrId: string, house: CompiledMethod[]): string {
  // A house method called Classic must not answer to the id `classic`.
  const method = house.find(
    (each) =>
      each.id === nameOrId ||
      (!methodIds().includes(nameOrId) && isNamed(each, nameOrId)) ||
      each.definition.name === nameOrId,
  );
  // An earlier version is in no file that is exported, so it cannot be the one in play.
  if (!method && findHouseMethod(nameOrId)) throw new Refusal("SHIELDS.Refusal.UnknownMethod", { id: nameOrId });
  return method?.id ?? nameOrId;
}
