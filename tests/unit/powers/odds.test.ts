import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Defenses } from "../../../src/figure/defenses.ts";
import { readPower } from "../../../src/figure/power.ts";
import { weaponFrom } from "../../../src/figure/weapon.ts";
import { oddsOf } from "../../../src/odds/attack.ts";
import { duelOdds } from "../../../src/odds/duel.ts";
import { Simulation } from "../../../src/odds/encounter.ts";
import { toNumber } from "../../../src/odds/fraction.ts";
import { blow, character, monster, rules } from "../rules/builders.ts";

const ruleset = rules("classic");
const defenses = (given) => ({ defenses: v.parse(Defenses, given) });
const fighter = (figure, weapon?, more = {}) => ({
  name: "",
  figure,
  weapons: weapon ? [weaponFrom(weapon, ruleset)] : [],
  ...more,
});
const SURE = { attackBonus: 99 };
const casting = (power, uses = 1) => ({ abilities: [{ powers: [readPower(power)], uses }] });

function fight(party, foes, fights = 20) {
  const simulation = new Simulation({ party, foes, ruleset, fights, seed: 1974 });
  simulation.advance(() => true);
  const { victory, wipe, rounds } = simulation.tally;
  return { victory: victory / fights, wipe: wipe / fights, rounds: rounds / fights };
}

test("exact odds and duels count defenses", () => {
  const wraith = monster(defenses({ harmedOnlyBy: ["silver", "magic"], half: ["silver"] }));
  const perHit = (kinds) => toNumber(oddsOf(blow(ruleset, { weapon: { kinds }, defender: wraith })).damagePerHit);
  // Halving 1 to 6 gives 1, 1, 1, 2, 2 and 3.
  expect([perHit([]), perHit(["silver"]), perHit(["magic"])]).toEqual([0, 10 / 6, 3.5]);
  expect(duelOdds(fighter(character(), {}), fighter(wraith, {}), ruleset).first).toBe(0);
});

describe("an encounter", () => {
  test("plays defenses, and regeneration of all but burns", () => {
    const wight = fighter(monster(defenses({ harmedOnlyBy: ["silver"] })));
    const troll = fighter(monster({ hp: 20, regeneration: { amount: 6, except: ["fire"] } }));
    const wins = (kinds, foe) => fight([fighter(character(), { ...SURE, kinds })], [foe], 3).victory;
    expect([wins([], wight), wins(["silver"], wight), wins([], troll), wins(["fire"], troll)]).toEqual([0, 1, 0, 1]);
  });

  test("has a breath take every foe, as often as it has uses", () => {
    const party = Array(3).fill(fighter(character({ hp: 12, saves: { breath: 21 } })));
    const breath = { effect: "damage", amount: "hitPoints", save: "breath", onSave: "halves" };
    const dragon = (uses) => [fighter(monster({ hp: 4 }), undefined, casting(breath, uses))];
    expect([fight(party, dragon(3), 2), fight(party, dragon(2), 2).wipe]).toEqual([
      { victory: 0, wipe: 1, rounds: 3 },
      0,
    ]);
  });

  test("has poison slay as often as its save fails, and a drain at the last level", () => {
    const biter = (power) => [fighter(monster(), { ...SURE, natural: true, damage: "0", powers: [readPower(power)] })];
    const victim = [fighter(character({ level: 3, saves: { death: 16 } }))];
    expect(fight(victim, biter({ save: "death", slays: true }), 1000).rounds).toBeCloseTo(4 / 3, 1);
    expect(fight(victim, biter({ drain: 1 })).rounds).toBe(3);
  });

  test("has the sleeping lose their turns until they wake", () => {
    const slayer = fighter(monster({ hp: 50 }), { ...SURE, damageBonus: 99 });
    const mage = (duration) => fighter(character(), undefined, casting({ condition: "asleep", duration }));
    // The mage falls in the first round unless it wins the initiative, as it does 15 times in 36.
    expect(fight([mage("12")], [slayer], 2000).rounds).toBeCloseTo(1 + (12 * 15) / 36, 0);
  });
});
