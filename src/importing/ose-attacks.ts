import { isSpecial } from "../statblock/attack-kinds.ts";
import { afflictionsIn, withInflicts } from "../statblock/inflicts.ts";
import type { Attack } from "../statblock/stat-block.ts";
import { sentencesOf } from "../statblock/traits.ts";
import { textOfHtml } from "./html-text.ts";
import type { OseActor, OseItem } from "./ose-actor.ts";
import { wholeWithin } from "./ose-items.ts";
import { damageOf } from "./ose-numbers.ts";

/** The color that the system gives to a monster's first attack pattern. */
const FIRST_PATTERN = "green";

export const isBreath = ({ type, name }: OseItem): boolean =>
  type === "weapon" && /breath/i.test(name) && isSpecial(name);

/** A monster's weapons of one color are used together. A character's routine is whatever is equipped. */
export function attacksOf({ type, items }: OseActor, sentences: string[]): Attack[] {
  const weapons = items.filter((item) => item.type === "weapon");
  const patterns = weapons.map(({ system }) => system.pattern);
  const routine = patterns.includes(FIRST_PATTERN) ? FIRST_PATTERN : patterns[0];
  const abilities = items.filter((item) => item.type === "ability").map(({ name }) => name);
  const attacks = weapons.map((weapon): Attack => {
    const { name, system } = weapon;
    const { damage, rest } = damageOf(weapon);
    const told = sentencesOf(textOfHtml(system.description)).flatMap(afflictionsIn);
    // A weapon that calls for a save is the one that carries the monster's poison, or the like.
    const listed = system.save ? abilities.flatMap(afflictionsIn) : [];
    const fitting = listed.filter((each) => listed.length === 1 || each === "poison" || !listed.includes("poison"));
    return {
      name,
      count: type === "monster" ? wholeWithin(system.counter.max, 1, 99) : 1,
      damage,
      effect: rest,
      alternative: type === "monster" ? system.pattern !== routine : !system.equipped,
      kind: isBreath(weapon) ? "special" : damage ? "blow" : "harmless",
      inflicts: told.length > 0 ? told : fitting,
    };
  });
  return type === "monster"
    ? withInflicts(attacks, abilities, sentences)
    : attacks.map((each) => ({ ...each, inflicts: [] }));
}
