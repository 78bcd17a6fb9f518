import { expect, test } from "vitest";
import { say } from "../../../cli/words.ts";
import { blowAtPlain } from "../../../src/attack/reach.ts";
import { plainFigure } from "../../../src/figure/figure.ts";
import { weaponFrom } from "../../../src/figure/weapon.ts";
import { readRuleset } from "../../../src/house-rules/check.ts";
import { compile } from "../../../src/methods/language/compile.ts";
import { recipes } from "../../../src/methods/recipes.ts";
import { registerMethod } from "../../../src/methods/registry.ts";
import { oddsOf } from "../../../src/odds/attack.ts";
import { formatFraction } from "../../../src/odds/fraction.ts";
import expected from "../../expected/house-rules.json";

test.each(Object.entries(expected))("the recipe %s has its exact odds against each armor", (id, rows) => {
  registerMethod(compile(id, recipes(say).get(id)));
  const ruleset = readRuleset({ method: id });
  const attacker = { ...plainFigure("none", ruleset), hitDice: { count: 3, modifier: 0 } };
  for (const [armor, row] of Object.entries(rows)) {
    const odds = oddsOf(blowAtPlain({ attacker, weapon: weaponFrom({}, ruleset) }, armor, ruleset));
    expect(Object.fromEntries(Object.entries(odds).map(([name, exact]) => [name, formatFraction(exact)]))).toEqual(row);
  }
});
