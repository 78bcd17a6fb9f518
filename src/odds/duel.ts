import { finish, type Job } from "../util/job.ts";
import { range } from "../util/numbers.ts";
import { Refusal } from "../util/phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { marksPerUnit } from "../ruleset/tracks.ts";
import { Attrition } from "./attrition.ts";
import { checkFighter, type Fighter, INITIATIVE_DIE, initiativeBonus, startingMarks } from "./fighter.ts";

/** In the track's own unit. */
export const MAX_DUEL_VITALITY = 2000;
const MAX_DUEL_ROUNDS = 20_000;

/** The sum stops once the chance of a longer fight is lost in a double's rounding. */
const SETTLED = 1e-16;

export interface DuelOdds {
  /** The chance that this one alone is left standing. */
  first: number;
  second: number;
  /** The chance that both fall. */
  both: number;
  /** The chance that the fight never ends. */
  neither: number;
  /** The mean; null if the fight may never end. */
  rounds: number | null;
}

function initiativeOdds(lead: number) {
  const faces = range(1, INITIATIVE_DIE);
  const margins = faces.flatMap((mine) => faces.map((theirs) => Math.sign(mine + lead - theirs)));
  const chanceOf = (sign: number) => margins.filter((margin) => margin === sign).length / margins.length;
  return { first: chanceOf(1), second: chanceOf(-1), tie: chanceOf(0) };
}

function checkSize(fighter: Fighter, ruleset: Ruleset): void {
  checkFighter(fighter, ruleset);
  if (startingMarks(fighter, ruleset) > MAX_DUEL_VITALITY * marksPerUnit(ruleset.track))
    throw new Refusal("SHIELDS.Odds.Refusal.TooTough", { name: fighter.name, limit: MAX_DUEL_VITALITY });
}

/**
 * Wounds do not weaken a blow, so the round in which each would fall does not depend on the other's. The earlier round
 * loses, and initiative matters only when both would fall in the same one. That needs no table of every pair of totals.
 */
export function* workOutDuel(first: Fighter, second: Fighter, ruleset: Ruleset): Job<DuelOdds> {
  checkSize(first, ruleset);
  checkSize(second, ruleset);
  const [one, other] = [yield* Attrition.of(first, second, ruleset), yield* Attrition.of(second, first, ruleset)];
  const rough = Math.min(one.roughRounds, other.roughRounds);
  if (rough > MAX_DUEL_ROUNDS && rough < Infinity)
    throw new Refusal("SHIELDS.Odds.Refusal.TooLong", { limit: MAX_DUEL_ROUNDS });

  const leads = initiativeOdds(initiativeBonus(first, ruleset) - initiativeBonus(second, ruleset));
  const standing = ({ atRisk, safe }: Attrition) => atRisk + safe;
  const odds = { first: 0, second: 0, both: 0 };
  let rounds = 0;
  while (one.atRisk * standing(other) + one.safe * other.atRisk > SETTLED) {
    rounds += standing(one) * standing(other);
    const [firstFalls, secondFalls] = [yield* one.round(), yield* other.round()];
    const together = firstFalls * secondFalls;
    odds.first += secondFalls * standing(one) + together * leads.first;
    odds.second += firstFalls * standing(other) + together * leads.second;
    odds.both += together * leads.tie;
  }
  const neither = one.safe * other.safe;
  // Rounding can leave a certain win a hair above 1.
  const [firstStands, secondStands] = [Math.min(odds.first, 1), Math.min(odds.second, 1)];
  return { first: firstStands, second: secondStands, both: odds.both, neither, rounds: neither > 0 ? null : rounds };
}

export const duelOdds = (first: Fighter, second: Fighter, ruleset: Ruleset): DuelOdds =>
  finish(workOutDuel(first, second, ruleset));
