import { decimal, percent } from "../../../src/odds/format.ts";
import { toNumber } from "../../../src/odds/fraction.ts";
import { type Profile, profilesOf, type WeaponUnder } from "../../../src/odds/lethality.ts";
import { t } from "../../foundry/notify.ts";
import { columnName } from "../../world/words.ts";
import { barChart, type Scale } from "./charts.ts";
import { type Compared, underEach, withUnit } from "./rulesets.ts";
import { spreadView } from "./spread-view.ts";
import { headings, type Table } from "./tables.ts";

type Profiled = Compared & { result: Profile[] };

interface Measure {
  heading: string;
  value(profile: Profile): number | null;
  shown(value: number): string;
  /** Only those with a scale are charted. */
  scale?: Scale;
}

const MEASURES: Measure[] = [
  {
    heading: "SHIELDS.Odds.Column.Hit",
    value: ({ hit }) => 100 * toNumber(hit),
    shown: (value) => percent(value / 100),
    scale: { unit: "%", reach: 100 },
  },
  {
    heading: "SHIELDS.Odds.Column.PerAttack",
    value: ({ damagePerAttack }) => toNumber(damagePerAttack),
    shown: decimal,
    scale: {},
  },
  {
    heading: "SHIELDS.Odds.Column.PerHit",
    value: ({ damagePerHit }) => toNumber(damagePerHit),
    shown: decimal,
    scale: {},
  },
  {
    heading: "SHIELDS.Odds.Column.ToFell",
    value: ({ attacksToFell }) => attacksToFell,
    shown: (value) => decimal(value, 1),
  },
  {
    heading: "SHIELDS.Odds.Column.Lethality",
    value: ({ lethality }) => lethality,
    shown: (value) => `${decimal(value)}×`,
    scale: { unit: "×", baseline: 1 },
  },
];

function figureOf(measure: Measure, profile: Profile): string {
  const value = measure.value(profile);
  return value === null ? "–" : measure.shown(value);
}

/** Every armor that some ruleset has odds against, with the name that the first of them gives it. */
function armorNames(results: Profiled[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { ruleset, result } of results)
    for (const { armor } of result) if (!names.has(armor)) names.set(armor, columnName(armor, ruleset));
  return names;
}

function chartOf(measure: Measure, results: Profiled[]) {
  const clusters = [...armorNames(results)].map(([armor, label]) => ({
    label,
    bars: results.flatMap(({ name, ink, result }) =>
      result
        .filter((profile) => profile.armor === armor)
        .map((profile) => ({
          ink,
          value: measure.value(profile) ?? 0,
          title: `${name}: ${figureOf(measure, profile)}`,
        })),
    ),
  }));
  return barChart(t(measure.heading), clusters, measure.scale);
}

export interface Trial {
  weapon: WeaponUnder;
  weaponName: string;
  hitDice: number;
  /** The armor whose spread of damage is shown. */
  armor: string;
}

export function* attacksView(compared: Compared[], { weapon, weaponName, hitDice, ...trial }: Trial) {
  const { results, faults } = yield* underEach(compared, (ruleset) => profilesOf(weapon, hitDice, ruleset));
  if (results.length === 0) return { faults, tables: {} };
  const names = armorNames(results);
  const armor = names.has(trial.armor) ? trial.armor : "none";
  const spread = spreadView(
    results.flatMap((each) =>
      each.result.filter((profile) => profile.armor === armor).map(({ costs }) => ({ ...each, costs })),
    ),
    names.get(armor) ?? armor,
  );
  const attacks: Table = {
    id: "attacks",
    caption: t("SHIELDS.Odds.Attacks.Caption", { weapon: weaponName, hitDice }),
    headings: headings("SHIELDS.Odds.Column.Armor", ...MEASURES.map(({ heading }) => heading)),
    groups: results.map((each) => ({
      name: withUnit(each),
      rows: each.result.map((profile) => [
        columnName(profile.armor, each.ruleset),
        ...MEASURES.map((measure) => figureOf(measure, profile)),
      ]),
    })),
  };
  return {
    faults,
    tables: { attacks, spread: spread.table },
    legend: results.map((each) => ({ name: withUnit(each), ink: each.ink })),
    charts: MEASURES.filter(({ scale }) => scale).map((measure) => chartOf(measure, results)),
    spreads: spread.charts,
    armors: [...names].map(([type, name]) => ({ type, name, chosen: type === armor })),
  };
}
