import { decimal, percent } from "../../../src/odds/format.ts";
import { toNumber } from "../../../src/odds/fraction.ts";
import { ARMOR_TYPES } from "../../../src/ruleset/armor-types.ts";
import { marksPerUnit } from "../../../src/ruleset/tracks.ts";
import { range, sum } from "../../../src/util/numbers.ts";
import { t } from "../../foundry/notify.ts";
import { methodName } from "../../world/words.ts";
import { barChart } from "../lab/charts.ts";
import type { Series } from "./live-odds.ts";
import type { Matchup } from "./matchup.ts";

export const MEASURES = {
  hit: { heading: "SHIELDS.Odds.Column.Hit", shown: (value: number) => percent(value) },
  damagePerAttack: { heading: "SHIELDS.Odds.Column.PerAttack", shown: (value: number) => decimal(value) },
  damagePerHit: { heading: "SHIELDS.Odds.Column.PerHit", shown: (value: number) => decimal(value) },
};

/** Past this many, neighboring amounts share their bars. */
const MOST_CLUSTERS = 20;
/** A tail that is rarer than this, as an exploding die has, joins the last bars. */
const RARE = 0.002;

const nameOf = ({ id }: Series) => t(`SHIELDS.Workshop.Odds.Series.${id}`);

function measureView(measure: keyof typeof MEASURES, all: Series[]) {
  const { heading, shown } = MEASURES[measure];
  const valuesOf = ({ rows }: Series) => rows.map((row) => toNumber(row[measure]));
  const greatest = measure === "hit" ? 1 : Math.max(...all.flatMap(valuesOf)) || 1;
  return {
    id: measure,
    heading: t(heading),
    rows: all.map((series, ink) => ({
      ink,
      name: nameOf(series),
      method: methodName(series.ruleset),
      cells: valuesOf(series).map((value) => ({ text: shown(value), share: Math.round((100 * value) / greatest) })),
    })),
  };
}

function spreadChart(all: Series[], armor: Matchup["armor"]) {
  const spreads = all.map(({ ruleset, rows }) =>
    (rows.find((row) => row.armor === armor)?.costs ?? []).map(({ cost, chance }) => ({
      amount: Math.ceil(cost / marksPerUnit(ruleset.track)),
      chance,
    })),
  );
  const tops = spreads.map((spread) => {
    let tail = 0;
    return spread.findLast(({ chance }) => (tail += chance) >= RARE)?.amount ?? 0;
  });
  const band = Math.max(1, Math.ceil(Math.max(...tops) / MOST_CLUSTERS));
  const last = Math.max(1, Math.ceil(Math.max(...tops) / band));
  const hasTail = spreads.flat().some(({ amount }) => amount > last * band);
  const clusters = range(0, last).map((at) => {
    const least = Math.max(0, (at - 1) * band + 1);
    const label = hasTail && at === last ? `${least}+` : least === at * band ? `${least}` : `${least}–${at * band}`;
    const bars = all.map((series, ink) => {
      const within = spreads[ink]?.filter(({ amount }) => Math.min(last, Math.ceil(amount / band)) === at) ?? [];
      const chance = sum(within.map((each) => each.chance));
      const data = { name: nameOf(series), amount: label, chance: percent(chance) };
      return { ink, value: chance * 100, title: t("SHIELDS.Workshop.Odds.Bar", data) };
    });
    return { label: label.replace(/^\d+–/, ""), bars };
  });
  return barChart(t(`SHIELDS.Workshop.Odds.Spread.${armor}`), clusters, {
    unit: "%",
  });
}

export function oddsView(all: Series[], { armor }: Matchup) {
  const [draft] = all;
  if (!draft) return null;
  const { track } = draft.ruleset;
  return {
    armors: ARMOR_TYPES.map((type) => t(`SHIELDS.ArmorType.${type}`)),
    measures: (["hit", "damagePerAttack", "damagePerHit"] as const).map((measure) => measureView(measure, all)),
    chart: spreadChart(all, armor),
    units: track !== "hp" && t("SHIELDS.Workshop.Odds.Units", { unit: t(`SHIELDS.Odds.Unit.${track}`) }),
  };
}
