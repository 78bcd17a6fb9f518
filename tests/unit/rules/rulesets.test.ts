import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allMethods, registerMethod } from "../../../src/methods/registry.ts";
import { cautionsFor, readRuleset } from "../../../src/house-rules/check.ts";
import { PRESET_IDS } from "../../../src/house-rules/presets.ts";
import { columnsOf } from "../../../src/ruleset/ruleset.ts";
import { refusalOf, rules, SEEDED } from "./builders.ts";

test("the presets are made of these parts", () => {
  const parts = (preset) => {
    const { method, track, hitsScale, shield, atZero, initiative, numbers } = rules(preset);
    const targets = Object.values(numbers.target ?? {}).join("/");
    return [method, targets, track === "hits" ? hitsScale : track, shield, atZero, initiative]
      .filter(Boolean)
      .join(" ");
  };
  expect(Object.fromEntries(PRESET_IDS.map((preset) => [preset, parts(preset)]))).toEqual({
    "one-roll": "one-roll 7/6/5/4 hp splinter dead side",
    "three-dice": "three-dice 8/9/10/11 hp splinter dead side",
    "weapon-card": "weapon-card hp splinter dead side",
    "low-die": "low-die hp splinter dead side",
    "over-armor": "over-armor 10/12/14/16 hp splinter dead side",
    skirmish: "flat-2d6 8/7/6/5 perDie ignore dead side",
    "heroic-hits": "flat-2d6 7/6/5/4 table splinter save side",
    "near-miss": "flat-2d6 8/7/6/5 perDie ignore save side",
    graded: "graded 8/7/6/5 points ignore dead side",
    "armor-die": "armor-die hp defend dead individual",
    opposed: "opposed hp defend dead individual",
    classic: "classic hp defend dead side",
    "man-to-man": "man-to-man hp defend dead side",
    "dice-pool": "dice-pool 7/8/9/10 hp defend dead side",
    "skill-parry": "skill-parry hp defend dead side",
    "active-defense": "active-defense hp defend dead side",
    "critical-table": "critical-table hp defend dead side",
  });
});

test("exactly three kinds of mix are refused, and full damage on points draws a warning", () => {
  for (const { id: method } of allMethods())
    for (const track of ["hp", "hits", "points"])
      for (const pointsPerDie of [3, 4])
        for (const options of [{}, { nearMiss: true }, { armorDie: true }]) {
          const counted = method === "flat-2d6" || method === "graded";
          const reasons = {
            NeedsPoints: method === "graded" && !(track === "points" && pointsPerDie === 3),
            NearMissMix: options.nearMiss && !(method === "flat-2d6" && track === "hits"),
            ArmorDieMix: options.armorDie && counted,
          };
          const reason = Object.keys(reasons).find((name) => reasons[name]);
          const mix = { method, track, pointsPerDie, options };
          expect(refusalOf(() => readRuleset(mix))?.name).toBe(reason);
          if (!reason) expect(cautionsFor(readRuleset(mix))).toHaveLength(Number(track === "points" && !counted));
        }
});

describe("reading a ruleset", () => {
  test.each(PRESET_IDS)("%s comes back the same from JSON", (preset) => {
    expect(readRuleset(JSON.parse(JSON.stringify(rules(preset))))).toEqual(rules(preset));
  });

  test("another method brings its own numbers, and the rest of the preset stays", () => {
    expect(rules("heroic-hits", { method: "classic" })).toEqual({
      ...rules("heroic-hits"),
      method: "classic",
      numbers: { base: 19 },
    });
  });

  test("armor columns can be renamed and added", () => {
    const ruleset = rules("weapon-card", { columns: { powered: "Powered", plate: "Carapace" } });
    expect(columnsOf(ruleset)).toEqual(["none", "leather", "chain", "plate", "powered"]);
  });

  test.each([
    [null, { name: "NotARuleset" }],
    ["one-roll", { name: "NotARuleset" }],
    [[], { name: "NotARuleset" }],
    [[{ preset: "graded" }], { name: "NotARuleset" }],
    [{ preset: "thac0" }, { name: "UnknownPreset", id: "thac0" }],
    [{ method: "thac0" }, { name: "UnknownMethod", id: "thac0" }],
    [{ shields: "both" }, { name: "UnknownPart", part: "shields" }],
    [{ options: { crits: true } }, { name: "UnknownPart", part: "options.crits" }],
    [{ numbers: { base: 19 } }, { name: "UnknownPart", part: "numbers.base" }],
    [{ numbers: { toString: 1 } }, { name: "UnknownPart", part: "numbers.toString" }],
    [{ track: "blood" }, { name: "BadPart", part: "track", value: '"blood"' }],
    [{ pointsPerDie: 2.5 }, { name: "BadPart", part: "pointsPerDie" }],
    [{ numbers: { target: 7 } }, { name: "BadPart", part: "numbers.target" }],
    [{ numbers: { target: { none: 7 } } }, { name: "BadPart" }],
    [{ rulings: { stepsAfterSave: 0 } }, { name: "BadPart", part: "rulings.stepsAfterSave" }],
    [{ columns: { "a.b": "Dotted" } }, { name: "BadPart" }],
    [{ columns: { mesh: " " } }, { name: "BadPart", part: "columns.mesh" }],
  ])("%j is refused as %j", (input, refusal) => {
    expect(refusalOf(() => readRuleset(input))).toMatchObject(refusal);
  });

  test("anything at all in any part is either refused with a cause or read for good", () => {
    const holds = (part, value) => {
      const input = { [part]: value };
      if (!refusalOf(() => readRuleset(input))) expect(readRuleset(readRuleset(input))).toEqual(readRuleset(input));
    };
    fc.assert(fc.property(fc.constantFrom(...Object.keys(rules())), fc.jsonValue(), holds), SEEDED);
  });
});

test("a method from outside is refused if it lacks a part or takes a used id", () => {
  expect(refusalOf(() => registerMethod({ ...allMethods()[0], outcome: 1 }))).toEqual({
    name: "BadMethod",
    part: "outcome",
  });
  expect(refusalOf(() => registerMethod(allMethods()[0]))).toEqual({ name: "MethodTaken", id: "one-roll" });
});
