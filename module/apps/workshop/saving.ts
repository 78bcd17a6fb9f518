import { readRuleset } from "../../../src/house-rules/check.ts";
import { houseMethodsOf } from "../../../src/house-rules/house-list.ts";
import { withoutHouseMethod } from "../../../src/house-rules/house-methods.ts";
import { originOf } from "../../../src/house-rules/origin.ts";
import type { CompiledMethod } from "../../../src/methods/method.ts";
import { tryOut } from "../../../src/odds/try-out.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { type Phrase, Refusal } from "../../../src/util/phrase.ts";
import { saveRules } from "../../actions/save-rules.ts";
import { orRefusal, say } from "../../foundry/notify.ts";
import { inSlices } from "../../foundry/slices.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { methodName } from "../../world/words.ts";
import type { Draft } from "./draft.ts";

/** Each of these changes the rules as they now stand, and asks first if it would undo anyone's work. */

/** While a default stands in for the stored rules, any save would replace them. */
function aboutStoredRules(): Phrase[] {
  const stored = orRefusal(() => readRuleset(game.settings.get(SYSTEM_ID, "ruleset")));
  if (!(stored instanceof Refusal)) return [];
  return [{ key: "SHIELDS.Workshop.Warning.Unplayable", data: { cause: say(stored.phrase) } }];
}

/** What another GM has done to the draft's saved version. */
export function aboutOrigin({ origin, fate }: Draft): Phrase[] {
  return origin && fate !== "same"
    ? [{ key: `SHIELDS.Workshop.Warning.Origin.${fate}`, data: { name: origin.name } }]
    : [];
}

/** The rules with the draft in play, once every throw of its dice has been tried. Throws its first mistake. */
export async function provenRules({ checked }: Draft): Promise<Ruleset> {
  if (checked instanceof Refusal) throw checked;
  await inSlices(tryOut(checked), new AbortController().signal);
  return checked;
}

/** Unless `play` is set, the method is only kept among the house methods. The one in play stays in play. */
export async function saveDraft(draft: Draft, { play }: { play: boolean }): Promise<void> {
  const [world, { fingerprint, replaced }] = [currentRuleset(), draft];
  const playing = await provenRules(draft);
  if (currentRuleset() !== world) throw new Refusal("SHIELDS.Rules.Refusal.ChangedMeanwhile");
  const next = play || replaced?.id === world.method ? playing : readRuleset({ ...world, methods: playing.methods });
  const overtaken = { key: "SHIELDS.Workshop.Warning.Overtaken", data: { name: methodName(world) } };
  const warnings = [...aboutStoredRules(), ...aboutOrigin(draft), ...(play && draft.isOvertaken ? [overtaken] : [])];
  const method = houseMethodsOf(next).find(({ id }) => id === playing.method);
  if (method && (await saveRules(next, ...warnings))) draft.markSaved(fingerprint, originOf(next, method), next.method);
}

export function deleteMethod({ id, definition: { name } }: CompiledMethod): Promise<boolean> {
  const world = currentRuleset();
  const rest = withoutHouseMethod(world, id);
  const successor = { key: "SHIELDS.Workshop.Warning.DeleteInPlay", data: { name: methodName(rest) } };
  const question = { key: "SHIELDS.Workshop.Warning.Delete", data: { name } };
  return saveRules(rest, question, ...(world.method === id ? [successor] : []));
}
