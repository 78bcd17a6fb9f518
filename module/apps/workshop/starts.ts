import { isBareMethod, readRulesFile, textOfFile } from "../../../src/house-rules/file.ts";
import { houseMethodsOf } from "../../../src/house-rules/house-list.ts";
import { copyOfMethod } from "../../../src/house-rules/house-methods.ts";
import { freeMethodName, numbersUnder } from "../../../src/house-rules/origin.ts";
import type { Definition } from "../../../src/methods/language/definition.ts";
import type { CompiledMethod } from "../../../src/methods/method.ts";
import { recipes } from "../../../src/methods/recipes.ts";
import { allMethods, methodNamed } from "../../../src/methods/registry.ts";
import { wordsOf } from "../../../src/methods/words.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { say, t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { Draft } from "./draft.ts";

/** What a method can be started from. */

const named = (definition: Definition, name = definition.name) =>
  Draft.of({ ...definition, name: freeMethodName(name.slice(0, 60).trim(), currentRuleset()) });

export const blankDraft = (): Draft =>
  named({ name: t("SHIELDS.Workshop.Start.Untitled"), outcomes: [{ damage: "weapon + damageBonus" }] });

export function recipeDraft(id: string): Draft {
  const recipe = recipes(say).get(id);
  return recipe ? named(recipe) : blankDraft();
}

function copyOf(rules: Parameters<typeof copyOfMethod>[0]): Definition {
  const copy = copyOfMethod(rules, say);
  if (!copy) throw new Refusal("SHIELDS.Workshop.Refusal.Script");
  return copy;
}

export function copyDraft(id: string): Draft {
  const copy = copyOf({ method: id, numbers: numbersUnder(currentRuleset(), methodNamed(id)) });
  return named(copy, t("SHIELDS.Workshop.Start.CopyOf", { name: copy.name }));
}

export function savedMethod(id: string): CompiledMethod {
  const method = houseMethodsOf(currentRuleset()).find((each) => each.id === id);
  if (!method) throw new Refusal("SHIELDS.Rules.Refusal.ChangedMeanwhile");
  return method;
}

export function draftInPlay(): Draft | null {
  const world = currentRuleset();
  const method = houseMethodsOf(world).find(({ id }) => id === world.method);
  return method ? Draft.ofSaved(method) : null;
}

/** Gives what makes the draft. A file of one method is opened as it is written, so that its mistakes can be mended. */
export async function readDraftFile(file: File): Promise<() => Draft> {
  const text = await textOfFile(file);
  if (!isBareMethod(text)) {
    const copy = copyOf(await readRulesFile(file));
    return () => named(copy);
  }
  return () => {
    const draft = blankDraft();
    draft.type(text);
    return draft;
  };
}

export function startsView() {
  const world = currentRuleset();
  const offer = (method: ReturnType<typeof methodNamed>) => {
    const { name, rule } = wordsOf(method);
    return { id: method.id, name: t(name), rule: t(rule), inPlay: method.id === world.method };
  };
  return {
    saved: houseMethodsOf(world).map(offer),
    recipes: [...recipes(say)].map(([id, { name, rule }]) => ({ id, name, rule })),
    builtIn: allMethods()
      .filter(({ definition }) => definition)
      .map(offer),
  };
}
