import { Refusal } from "../../src/util/phrase.ts";
import { readRuleset } from "../../src/house-rules/check.ts";
import { DEFAULT_PRESET, presetNamed } from "../../src/house-rules/presets.ts";
import type { Ruleset } from "../../src/ruleset/ruleset.ts";
import { orRefusal, say, warn } from "../foundry/notify.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

/** The rules that the world plays by. They are one setting, so a change is one write and touches no actor. */

let stored: Ruleset | Refusal | undefined;

const storedRuleset = () => (stored ??= orRefusal(() => readRuleset(game.settings.get(SYSTEM_ID, "ruleset"))));

/** Rules that cannot be played, as when their method's module is off, stay stored while the default stands in. */
export function currentRuleset(): Ruleset {
  const ruleset = storedRuleset();
  return ruleset instanceof Refusal ? presetNamed(DEFAULT_PRESET) : ruleset;
}

export function warnOfUnplayableRules(): void {
  const ruleset = storedRuleset();
  if (!(ruleset instanceof Refusal) || !game.user.isGM) return;
  warn({ key: "SHIELDS.Refusal.Unplayable", data: { cause: say(ruleset.phrase) } });
}

export function forgetRuleset(): void {
  stored = undefined;
}
