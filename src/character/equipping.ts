/** What the rules of equipping need to know of an item. */
export interface Equippable {
  type: string;
  equipped: boolean;
  hands: number;
  broken: boolean;
}

const isTwoHanded = ({ type, hands }: Equippable) => type === "weapon" && hands === 2;
const isWholeShield = ({ type, broken }: Equippable) => type === "shield" && !broken;

const conflict = (a: Equippable, b: Equippable) =>
  (a.type === "armor" && b.type === "armor") ||
  (isTwoHanded(a) && isWholeShield(b)) ||
  (isWholeShield(a) && isTwoHanded(b));

/**
 * Which of the `arriving` items must be stowed, so that nothing new displaces what is in use. Among those that arrive
 * together, a shield wins over a two-handed weapon, and the first suit of armor over the rest.
 */
export function stowedOnArrival<Arrival extends Equippable>(
  held: readonly Equippable[],
  arriving: readonly Arrival[],
): Arrival[] {
  const inUse = held.filter(({ equipped }) => equipped);
  const shieldsFirst = arriving.toSorted((a, b) => Number(isWholeShield(b)) - Number(isWholeShield(a)));
  const stowed: Arrival[] = [];
  for (const item of shieldsFirst.filter(({ equipped }) => equipped)) {
    if (inUse.some((other) => conflict(item, other))) stowed.push(item);
    else inUse.push(item);
  }
  return stowed;
}
