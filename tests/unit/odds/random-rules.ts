import { READINGS } from "../../../src/methods/language/functions.ts";
import type { RollDie } from "../../../src/odds/seeded.ts";

/** A rule that uses any part of the language, with so few dice that every throw can be played. */
export function randomRule(roll: RollDie) {
  const oneOf = (options) => options[roll(options.length) - 1];
  const sometimes = (parts, outOf = 4) => (roll(outOf) === 1 ? parts() : {});
  const [pools, values] = [[], ["target", "hitDice"]];

  function reading(depth) {
    const [name, { takes }] = oneOf(Object.entries(READINGS));
    const argument = roll(5) === 1 ? number(depth) : roll(5) - 1;
    return `${name}(${oneOf(pools)}${oneOf(takes) > 0 ? `, ${argument}` : ""})`;
  }
  function number(depth = 2) {
    if (depth <= 0)
      return pools.length > 0 && roll(4) > 1 ? oneOf([oneOf(pools), reading(0)]) : oneOf([...values, roll(4)]);
    const [part, test] = [() => number(depth - roll(2)), () => condition(depth - 1)];
    const operator = () => `(${part()} ${oneOf(["+", "+", "-", "*"])} ${part()})`;
    return oneOf([
      operator,
      operator,
      operator,
      () => `(${part()} / ${oneOf([2, 3, `max(1, ${part()})`, part()])})`,
      () => `${oneOf(["min", "max"])}(${part()}, ${part()})`,
      () => `${oneOf(["abs", "ceil", "round", "chart"])}(${part()})`,
      () => `mod(${part()}, 3)`,
      () => `if(${test()}, ${part()}, ${part()})`,
      () => `choose(${part()}, ${part()}, 2, ${part()})`,
      () => `switch(lookup(places, ${part()}), "arm", ${part()}, "head", 5, 1)`,
      () => `lookup(bands, ${part()})`,
    ])();
  }
  function condition(depth = 1) {
    if (depth > 0 && roll(3) === 1) return `(${condition(depth - 1)} ${oneOf(["and", "or"])} ${condition(depth - 1)})`;
    return `(${number(depth)} ${oneOf(["<", "<=", ">", ">=", ">=", "=", "<>"])} ${number(0)})`;
  }

  const steps = [];
  const assigns = roll(6) === 1;
  const rolls = assigns ? roll(2) : roll(4);
  for (const name of ["a", "b", "c", "d"].slice(0, rolls)) {
    const [most, sides] = rolls === 1 ? [3, 1 + roll(3)] : [rolls === 2 ? 2 : 1, 1 + roll(2)];
    const varied = () => ({
      ...sometimes(() => ({ when: condition() })),
      ...(roll(4) === 1 ? { count: `clamp(${number(1)}, 0, ${most})` } : { count: roll(most) }),
      ...sometimes(() => ({ sides: `min(${number(0)}, 3)` }), 8),
      ...sometimes(() => ({ reroll: most === 3 ? 1 : roll(2), rerollUpTo: oneOf([1, 1, number(0)]) }), rolls * 3),
      ...sometimes(
        () => ({
          explode: roll(2),
          explodeAs: oneOf(["total", "dice"]),
          ...sometimes(() => ({ explodeFrom: sides - 1 })),
        }),
        rolls * 2,
      ),
    });
    steps.push({ roll: name, sides, ...(assigns && name === "a" ? { count: 3 } : varied()) });
    pools.push(name);
    if (roll(2) === 1) continue;
    steps.push({ let: `${name}2`, be: number() });
    values.push(`${name}2`, `${name}2`);
  }
  if (assigns) {
    steps.push({ assign: "a", pick: roll(2), as: "picked", rest: "rest" });
    pools.push("picked", "rest", "picked", "rest");
  }
  const harm = () => ({
    damage: number(),
    ...sometimes(() => ({ soak: number(0) })),
    ...sometimes(() => ({ multiplier: `${number(0)} / 2` }), 6),
    ...sometimes(() => ({ ignoresArmor: true }), 6),
  });
  const outcome = () =>
    oneOf([harm, harm, harm, harm, () => ({ ...harm(), miss: true }), () => ({ nearMiss: true })])();
  return {
    name: "Random",
    numbers: { target: "4/3/2/1" },
    tables: { bands: { "1 or less": 0, "2-4": 3, "5+": 1 }, places: ["leg", "arm", "head"] },
    steps,
    outcomes: [
      ...Array.from({ length: roll(2) }, () => ({ when: condition(), ...outcome() })),
      ...(roll(2) === 1 ? [outcome()] : []),
    ],
  };
}
