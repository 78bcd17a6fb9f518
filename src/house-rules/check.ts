import * as v from "valibot";
import { methodNamed, uses } from "../methods/registry.ts";
import { type Phrase, Refusal } from "../util/phrase.ts";
import { idOfMethod, readHouseMethods } from "./house-list.ts";
import { DEFAULT_PRESET, presetNamed } from "./presets.ts";
import { Ruleset } from "../ruleset/ruleset.ts";

/** A list would pass for a record. */
const record = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value)),
  v.record(v.string(), v.unknown()),
);
const group = v.optional(record, {});

/** A preset's id and whatever differs from it. */
const Changes = v.looseObject({
  preset: v.optional(v.string(), DEFAULT_PRESET),
  method: v.optional(v.string()),
  methods: v.optional(v.array(v.unknown()), []),
  numbers: group,
  options: group,
  rulings: group,
  columns: group,
});

function parse<Shape extends v.GenericSchema>(shape: Shape, input: unknown): v.InferOutput<Shape> {
  const { success, output, issues } = v.safeParse(shape, input);
  if (success) return output;
  const [issue] = issues;
  const part = v.getDotPath(issue);
  if (!part) throw new Refusal("SHIELDS.Refusal.NotARuleset");
  if (issue.expected === "never") throw new Refusal("SHIELDS.Refusal.UnknownPart", { part });
  throw new Refusal("SHIELDS.Refusal.BadPart", { part, value: JSON.stringify(issue.input) ?? "" });
}

/** Throws a refusal unless the numbers are the method's own and the parts can be played together. */
export function checkRuleset(ruleset: Ruleset): void {
  const method = methodNamed(ruleset.method);
  for (const name of Object.keys({ ...method.numbers, ...ruleset.numbers })) {
    const [part, given] = [`numbers.${name}`, ruleset.numbers[name]];
    if (!Object.hasOwn(method.numbers, name)) throw new Refusal("SHIELDS.Refusal.UnknownPart", { part });
    if (typeof given !== typeof method.numbers[name]) {
      throw new Refusal("SHIELDS.Refusal.BadPart", { part, value: JSON.stringify(given) ?? "" });
    }
  }
  const reason = method.refuses?.(ruleset);
  if (reason) throw new Refusal(reason);
  const { nearMiss, armorDie } = ruleset.options;
  if (nearMiss && !(uses(ruleset, "nearMiss") && ruleset.track === "hits"))
    throw new Refusal("SHIELDS.Refusal.NearMissMix");
  if (armorDie && uses(ruleset, "fixedDamage")) throw new Refusal("SHIELDS.Refusal.ArmorDieMix");
}

/** A whole, playable ruleset from as little as `{ preset: "skirmish" }`. Throws a refusal that names what is wrong. */
export function readRuleset(input: unknown): Ruleset {
  // A list passes for an object, and an empty one would reset the rules.
  if (Array.isArray(input)) throw new Refusal("SHIELDS.Refusal.NotARuleset");
  const { methods: written, ...changes } = parse(Changes, input);
  const preset = presetNamed(changes.preset);
  const house = readHouseMethods(written);
  const method = changes.method === undefined ? preset.method : idOfMethod(changes.method, house);
  const ruleset = parse(Ruleset, {
    ...preset,
    ...changes,
    method,
    ...(house.length > 0 && { methods: house.map(({ definition }) => definition) }),
    numbers: { ...(method === preset.method ? preset : methodNamed(method)).numbers, ...changes.numbers },
    options: { ...preset.options, ...changes.options },
    rulings: { ...preset.rulings, ...changes.rulings },
  });
  checkRuleset(ruleset);
  return ruleset;
}

/** Mixes that are allowed but may surprise. */
export function cautionsFor(ruleset: Ruleset): Phrase[] {
  return ruleset.track === "points" && !uses(ruleset, "fixedDamage") ? [{ key: "SHIELDS.Caution.LethalPoints" }] : [];
}
