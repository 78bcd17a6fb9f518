import type { Power } from "../figure/power.ts";
import { burns, costAfter, defenseAgainst, kindsOf, type Reason, stopsAll } from "../powers/defend.ts";
import { powerPools, type Use } from "../powers/dice.ts";
import { afterSaves, burnsOf, type Impact, impactsOn, marksOf, needsSave } from "../powers/impact.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { Refusal } from "../util/phrase.ts";
import { MAX_VITALITY } from "../util/schemas.ts";
import type { SaveResult } from "../vitality/consequences.ts";
import type { AttackRow, PowerRow, Row } from "./card.ts";
import type { Result } from "./resolve.ts";
import { plainFigure } from "../figure/figure.ts";

/** All that a row will do to its target, once defenses, powers and saves are counted. */
export interface Harm {
  /** What Apply takes or, if negative, heals, in marks; and how much of it will not regenerate. */
  marks: number;
  burns: number;
  /** The powers that take hold on Apply. */
  impacts: Impact[];
  /** The powers that allow a save. A blow's come after Apply; a spell's come before, since they change the amount. */
  saving: Impact[];
  reasons: Reason[];
}

const NO_HARM: Harm = { marks: 0, burns: 0, impacts: [], saving: [], reasons: [] };

/** A blow has one row, its victim's, which must not get a power that is meant for the user. */
export const powersOfBlow = ({ weapon }: Pick<AttackRow, "weapon">, { hit, inflicts }: Result): Power[] =>
  hit ? [...weapon.powers, ...inflicts].filter(({ whom }) => whom === "targets") : [];

export const useOf = ({ attacker, givenMarks, dice }: AttackRow | PowerRow, powers: Power[]): Use => ({
  powers,
  level: attacker?.figure.level ?? 1,
  marks: givenMarks,
  dice,
});

function checked(use: Use): Use {
  const [missing] = powerPools(use);
  if (missing) throw new Refusal("SHIELDS.Refusal.BrokenCard", { part: `dice.${missing.role}` });
  return use;
}

function harmOfBlow(row: AttackRow, result: Result, ruleset: Ruleset): Harm {
  const { target, weapon, situation, overruled } = row;
  const powers = powersOfBlow(row, result);
  if (!target || (result.cost === 0 && powers.length === 0)) return NO_HARM;
  const kinds = kindsOf(weapon);
  const defense = defenseAgainst(kinds, target.figure);
  const defenses = defense ? [defense] : [];
  // A blow that cannot harm inflicts nothing either.
  if (stopsAll(defense) && !overruled) return { ...NO_HARM, reasons: defenses };
  const times = situation.backstab && result.hit ? ruleset.rulings.backstabMultiplier : 1;
  const cost = costAfter(overruled ? null : defense, result.cost * times, ruleset);
  const { impacts, reasons } = impactsOn(target.figure, checked(useOf(row, powers)), ruleset, { overruled });
  const atOnce = impacts.filter((impact) => !needsSave(impact));
  return {
    marks: cost + marksOf(atOnce),
    burns: (burns(kinds, target.figure) ? cost : 0) + burnsOf(atOnce),
    impacts: atOnce,
    saving: impacts.filter(needsSave),
    reasons: [...defenses, ...reasons],
  };
}

function harmOfPowers(row: PowerRow, saves: readonly SaveResult[], ruleset: Ruleset): Harm {
  const use = checked(useOf(row, row.powers));
  // With no target, a card says what its powers would do to anyone.
  const { impacts: all, reasons } = row.target
    ? impactsOn(row.target.figure, use, ruleset, row)
    : { ...impactsOn(plainFigure("none", ruleset), use, ruleset, { overruled: true }), reasons: [] };
  const impacts = afterSaves(all, saves, ruleset);
  // A web that holds giants by one power and the rest by another has spared nobody.
  const told =
    all.length > 0 && !row.overruled ? reasons.filter(({ rule }) => rule !== "only" && rule !== "never") : reasons;
  return { marks: marksOf(impacts), burns: burnsOf(impacts), impacts, saving: all.filter(needsSave), reasons: told };
}

function unboundedHarm(row: Row, result: Result | null, saves: readonly SaveResult[], ruleset: Ruleset): Harm {
  if (row.kind === "attack") return result ? harmOfBlow(row, result, ruleset) : NO_HARM;
  if (row.kind === "power") return harmOfPowers(row, saves, ruleset);
  return { ...NO_HARM, marks: row.kind === "healing" ? 0 - row.cost : row.cost };
}

export function harmOfRow(row: Row, result: Result | null, saves: readonly SaveResult[], ruleset: Ruleset): Harm {
  const harm = unboundedHarm(row, result, saves, ruleset);
  return { ...harm, marks: Math.min(harm.marks, MAX_VITALITY) };
}
