import type { Ruleset } from "../ruleset/ruleset.ts";

/** In the order that they throw their dice, and stand in a tie. */
export const SIDES = ["party", "neutral", "foes"] as const;
export type Side = (typeof SIDES)[number];

type Rule = Ruleset["initiative"];

/** Someone in the order of battle. */
export interface Entrant {
  id: string;
  side: Side;
  /** What Dex adds to an individual's die. */
  reflexes: number;
  initiative: number | null;
}

/** Those who go on one die: a side, or a single figure. */
export interface InitiativeGroup<E extends Entrant> {
  members: E[];
  bonus: number;
  /** The number that their side already has, if they only join it. Otherwise they need a die. */
  joins: number | null;
}

const bandOf = ({ id, side }: Entrant, rule: Rule) => (rule === "side" ? side : id);

/** The bands that give `asked` their initiative. Asking for one who has a number throws again for the whole band. */
export function initiativeGroupsFor<E extends Entrant>(everyone: E[], asked: E[], rule: Rule): InitiativeGroup<E>[] {
  const names = new Set(asked.map((entrant) => bandOf(entrant, rule)));
  return [...names].map((name) => {
    const members = everyone.filter((entrant) => bandOf(entrant, rule) === name);
    const waiting = members.filter(({ initiative }) => initiative === null);
    const again = members.some((member) => asked.includes(member) && !waiting.includes(member));
    const joins = again ? null : (members.find((member) => !waiting.includes(member))?.initiative ?? null);
    const bonus = rule === "side" ? 0 : (members[0]?.reflexes ?? 0);
    return { members: joins === null ? members : waiting, bonus, joins };
  });
}

/** A side that shares its own die is no tie: it takes another band on the same number. */
export function isTied(entrant: Entrant, everyone: Entrant[], rule: Rule): boolean {
  const { initiative } = entrant;
  const rivals = everyone.filter((other) => bandOf(other, rule) !== bandOf(entrant, rule));
  return initiative !== null && rivals.some((rival) => rival.initiative === initiative);
}
