import { expect, test } from "vitest";
import { NO_DEFENSES } from "../../../src/figure/defenses.ts";
import { NO_POWER } from "../../../src/figure/power.ts";
import { givesAnything, withWorn } from "../../../src/figure/worn.ts";
import { usesLeft } from "../../../src/powers/uses.ts";
import { character } from "../rules/builders.ts";

const ring = ({ bonuses = {}, saveBonus = {}, ...rest } = {}) => ({
  bonuses: { ...NO_POWER.bonuses, ...bonuses },
  saveBonus: { ...NO_DEFENSES.saveBonus, ...saveBonus },
  immune: [],
  half: [],
  conditions: [],
  regeneration: 0,
  ...rest,
});

test("the bonuses of two rings add up, and improve the wearer's saves", () => {
  const bare = character();
  const rings = [ring({ bonuses: { saves: 1, defense: 1 } }), ring({ bonuses: { saves: 2 }, saveBonus: { death: 4 } })];
  const { bonuses, defenses } = withWorn(bare, rings);
  const wearer = character({ bonuses, defenses });
  expect(wearer.bonuses.defense).toBe(1);
  expect([wearer.saves.death, wearer.saves.wands]).toEqual([bare.saves.death - 7, bare.saves.wands - 3]);
});

test("two wards against fire are one, and only the best regeneration counts", () => {
  const rings = [
    ring({ half: ["Fire"], regeneration: 1 }),
    ring({ half: ["fire"], conditions: ["held"], regeneration: 3 }),
  ];
  expect(withWorn(character(), rings)).toMatchObject({
    defenses: { half: ["fire"], conditions: ["held"] },
    regeneration: { amount: 3 },
  });
});

test("a penalty makes gear something to wear, and blank fields do not", () => {
  expect([ring(), ring({ bonuses: { toHit: -2 } }), ring({ immune: ["cold"] })].map(givesAnything)).toEqual([
    false,
    true,
    true,
  ]);
});

test("a pile has as many doses as it has bottles, and no wand has no charges", () => {
  const spent = { card: 0 };
  expect(usesLeft({ per: "dose", max: 1, spent }, 0, 3)).toBe(3);
  expect([1, 0].map((quantity) => usesLeft({ per: "charges", max: 5, spent }, 0, quantity))).toEqual([4, 0]);
});
