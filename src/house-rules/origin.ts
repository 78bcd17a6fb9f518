import * as v from "valibot";
import type { CompiledMethod } from "../methods/method.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { houseMethodsOf, isNamed } from "./house-list.ts";
import { differences } from "./merge.ts";

/** The saved house method that some edits began from, as it was then. Another GM may change it meanwhile. */
export const Origin = v.object({ id: v.string(), name: v.string(), numbers: v.unknown() });
export type Origin = v.InferOutput<typeof Origin>;

/** The method in play may have been tuned on the Rules screen. */
export const numbersUnder = (ruleset: Ruleset, method: Pick<CompiledMethod, "id" | "numbers">) =>
  ruleset.method === method.id ? ruleset.numbers : method.numbers;

export const originOf = (ruleset: Ruleset, method: CompiledMethod): Origin => ({
  id: method.id,
  name: method.definition.name,
  numbers: numbersUnder(ruleset, method),
});

/** The method that saving the edits would replace: their origin, or what has become of it. */
export function successorOf(origin: Origin | null, ruleset: Ruleset): CompiledMethod | undefined {
  if (!origin) return undefined;
  return houseMethodsOf(ruleset).find((method) => method.id === origin.id || isNamed(method, origin.name));
}

export function fateOf(origin: Origin, ruleset: Ruleset): "same" | "changed" | "gone" {
  const successor = successorOf(origin, ruleset);
  if (!successor) return "gone";
  return differences(origin, originOf(ruleset, successor)).length > 0 ? "changed" : "same";
}

/** The name, with a number after it if a house method has it already. */
export function freeMethodName(name: string, ruleset: Ruleset): string {
  const isTaken = (each: string) => houseMethodsOf(ruleset).some((method) => isNamed(method, each));
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${name.slice(0, 56)} ${copy}`;
  return free;
}
