import { houseMethod } from "../methods/house-method.ts";
import { type Definition, readDefinition } from "../methods/language/definition.ts";
import { Mistake } from "../methods/language/mistake.ts";
import { translated } from "../methods/language/translate.ts";
import { methodIds, methodNamed } from "../methods/registry.ts";
import { wordsOf } from "../methods/words.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { Phrase } from "../util/phrase.ts";
import { readRuleset } from "./check.ts";
import { withMethod } from "./editing.ts";
import { houseMethodsOf, isNamed } from "./house-list.ts";
import { presetNamed } from "./presets.ts";

/** Adding, changing, copying and deleting house methods. Each gives a checked ruleset, or throws a refusal. */

/** Turns off the options that the method now in play cannot be played with. */
function playable(ruleset: Ruleset): Ruleset {
  const { traits = [] } = methodNamed(ruleset.method);
  const { nearMiss, armorDie } = ruleset.options;
  const options = {
    nearMiss: nearMiss && traits.includes("nearMiss"),
    armorDie: armorDie && !traits.includes("fixedDamage"),
  };
  return readRuleset({ ...ruleset, options: { ...ruleset.options, ...options } });
}

/**
 * The ruleset with this method in play, at its own numbers. It takes the place of the house method whose id is
 * `replaced`; a name that another one has is a mistake.
 */
export function withHouseMethod(ruleset: Ruleset, written: unknown, replaced?: string): Ruleset {
  const method = houseMethod(written);
  const { name, requires } = method.definition;
  const house = houseMethodsOf(ruleset);
  const at = house.findIndex(({ id }) => id === (replaced ?? method.id));
  if (methodIds().includes(name) || house.some((other, position) => position !== at && isNamed(other, name)))
    throw new Mistake(["name"], "Taken", { text: name });
  const methods = (at < 0 ? [...house, method] : house.with(at, method)).map(({ definition }) => definition);
  const { track = ruleset.track, pointsPerDie = ruleset.pointsPerDie } = requires ?? {};
  return playable(withMethod({ ...ruleset, methods, track, pointsPerDie }, method.id));
}

/** If it was in play, the preset's own method takes over. */
export function withoutHouseMethod(ruleset: Ruleset, id: string): Ruleset {
  const methods = houseMethodsOf(ruleset).flatMap((method) => (method.id === id ? [] : method.definition));
  if (ruleset.method !== id) return readRuleset({ ...ruleset, methods });
  const { method, track, pointsPerDie } = presetNamed(ruleset.preset);
  const rest = withMethod({ ...ruleset, methods }, method);
  return playable(methodNamed(method).refuses?.(rest) ? { ...rest, track, pointsPerDie } : rest);
}

/**
 * The ruleset's method as a definition to edit, in the user's language and with the ruleset's numbers. Null for a
 * module's method, which is JavaScript.
 */
export function copyOfMethod(
  { method: id, numbers }: Pick<Ruleset, "method" | "numbers">,
  say: (phrase: Phrase) => string,
): Definition | null {
  const method = methodNamed(id);
  const { definition, strings } = method;
  if (!definition) return null;
  const tuned = { ...definition, ...(definition.numbers && { numbers }) };
  if (!strings) return readDefinition(tuned);
  const words = wordsOf(method);
  const labels = Object.fromEntries([
    ...Object.keys(numbers).map((name) => [name, words.number(name)]),
    ...Object.keys(definition.scales ?? {}).map((name) => [name, words.scale(name)]),
  ]);
  return translated({ ...tuned, name: words.name, rule: words.rule, labels: { ...labels, ...definition.labels } }, say);
}
