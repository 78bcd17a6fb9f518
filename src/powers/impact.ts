import type { Figure } from "../figure/figure.ts";
import type { Power } from "../figure/power.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { costOfRoll, halfOf } from "../ruleset/tracks.ts";
import { sum } from "../util/numbers.ts";
import { SECONDS_IN } from "../util/time.ts";
import type { Consequences, Effect, SaveResult, Undrained } from "../vitality/consequences.ts";
import { burns, costAfter, defenseAgainst, ignoresCondition, type Reason, stopsAll } from "./defend.ts";
import { totalOf, type Use } from "./dice.ts";
import { hasBonuses, whySpared } from "./whom.ts";

/** What one power will do to one victim, unless the victim saves. */
export interface Impact {
  /** With whatever the victim's defenses stop taken out. */
  power: Power;
  /** Damage, or if negative healing, in marks. */
  marks: number;
  /** Regeneration will not heal it. */
  burns: boolean;
  /** How long its condition and bonuses last; null is until cured. */
  seconds: number | null;
}

export interface Impacts {
  impacts: Impact[];
  /** What the victim's defenses and the powers' own limits changed. */
  reasons: Reason[];
}

function costOf(use: Use, position: number, power: Power, ruleset: Ruleset): number {
  if (power.effect && power.amount === "hitPoints") return use.marks;
  const rolled = totalOf(use, position, "formula");
  return rolled ? costOfRoll(rolled.total, rolled.faces.length, ruleset) : 0;
}

function secondsOf(use: Use, position: number, { durationPerLevel, unit }: Power): number | null {
  const rolled = totalOf(use, position, "duration");
  if (!rolled && durationPerLevel === 0) return null;
  return Math.max(1, (rolled?.total ?? 0) + durationPerLevel * use.level) * SECONDS_IN[unit];
}

const lasts = (power: Power): boolean => Boolean(power.condition || power.light) || hasBonuses(power);

const doesAnything = ({ power, marks }: Impact) =>
  marks !== 0 || lasts(power) || power.slays || power.drain > 0 || power.cures.length > 0 || power.removesCurse;

export interface Exceptions {
  /** The positions of powers whose rolled number ran out before this victim. */
  beyond?: readonly number[];
  /** The GM has set aside the victim's defenses, and the powers' limits on whom they take. */
  overruled?: boolean;
}

export function impactsOn(victim: Figure, use: Use, ruleset: Ruleset, { beyond, overruled }: Exceptions = {}): Impacts {
  const reasons: Reason[] = [];
  const heeds = (reason: Reason | null) => {
    if (reason) reasons.push(reason);
    return overruled ? null : reason;
  };
  const impacts = use.powers.flatMap((power, position): Impact[] => {
    if (heeds(whySpared(power, victim) ?? (beyond?.includes(position) ? { rule: "limit" } : null))) return [];
    const { condition, effect, kinds } = power;
    const cost = costOf(use, position, power, ruleset);
    const defense = effect === "damage" ? heeds(defenseAgainst(kinds, victim)) : null;
    if (stopsAll(defense)) return [];
    const isIgnored = condition && ignoresCondition(condition, victim) && heeds({ rule: "condition", condition });
    return [
      {
        power: isIgnored ? { ...power, condition: "" } : power,
        marks: effect === "healing" ? 0 - cost : costAfter(defense, cost, ruleset),
        burns: burns(kinds, victim),
        seconds: secondsOf(use, position, power),
      },
    ];
  });
  return { impacts: impacts.filter(doesAnything), reasons };
}

export const needsSave = ({ power }: Impact): boolean => power.save !== "";

/** The d20 roll that saves, with the power's modifier counted in. */
export const saveNeeded = ({ power }: Impact, { saves }: Pick<Figure, "saves">): number =>
  power.save ? saves[power.save] - power.saveModifier : 0;

/** `saves` answers, in order, the impacts that allow one. A save stops all but half the damage, at most. */
export function afterSaves(impacts: readonly Impact[], saves: readonly SaveResult[], ruleset: Ruleset): Impact[] {
  const saved = new Set(impacts.filter(needsSave).filter((_, position) => saves[position]?.made));
  return impacts.flatMap((impact) => {
    if (!saved.has(impact)) return [impact];
    if (impact.power.onSave === "negates" || impact.marks <= 0) return [];
    const bonuses = { toHit: 0, damage: 0, defense: 0, saves: 0, morale: 0 };
    const power: Power = {
      ...impact.power,
      condition: "",
      bonuses,
      light: 0,
      cures: [],
      removesCurse: false,
      slays: false,
      drain: 0,
    };
    return [{ ...impact, power, marks: halfOf(impact.marks, ruleset) }].filter(doesAnything);
  });
}

export const marksOf = (impacts: readonly Impact[]): number => sum(impacts.map(({ marks }) => marks));

export const burnsOf = (impacts: readonly Impact[]): number =>
  Math.max(0, marksOf(impacts.filter((impact) => impact.burns)));

export interface Moment {
  /** The world's time. */
  now: number;
  /** The name of what caused it. */
  source: string;
  undrained: Undrained;
}

/** All that some impacts do besides damage and healing. Null if that is nothing. */
export function consequencesOf(impacts: readonly Impact[], { now, source, undrained }: Moment): Consequences | null {
  const effects = impacts.flatMap(({ power, seconds }): Effect[] => {
    const { condition, bonuses, light } = power;
    return lasts(power) ? [{ source, condition, bonuses, light, start: now, seconds }] : [];
  });
  const cures = [...new Set(impacts.flatMap(({ power }) => power.cures))];
  const slays = impacts.some(({ power }) => power.slays);
  const levels = sum(impacts.map(({ power }) => power.drain));
  if (effects.length + cures.length + levels === 0 && !slays) return null;
  return { effects, cures, slays, drain: levels > 0 ? { ...undrained, levels } : null };
}
