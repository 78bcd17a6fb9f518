import { range } from "../../../src/util/numbers.ts";

/** The geometry of the Lab's charts, in the units of their SVG. */

const SIZE = { width: 340, height: 150 };
const PLOT = { left: 38, right: 336, top: 8, bottom: 130 };
const WIDEST_BAR = 26;
const MOST_LABELS = 13;

interface Bar {
  ink: number;
  value: number;
  /** Shown on hovering. */
  title: string;
}

interface Cluster {
  label: string;
  bars: Bar[];
}

/** Round numbers from 0 to at least `greatest`, in about four steps. */
function ticksTo(greatest: number): number[] {
  const rough = (greatest || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power >= rough) ?? 10);
  return range(0, Math.ceil((greatest || 1) / step - 1e-9)).map((at) => Number((at * step).toPrecision(3)));
}

export interface Scale {
  unit?: string;
  /** The axis reaches at least this far, so that neighboring charts can share it. */
  reach?: number;
  /** A value to rule across the chart. */
  baseline?: number;
}

export function barChart(title: string, clusters: Cluster[], { unit = "", reach = 0, baseline }: Scale = {}) {
  const ticks = ticksTo(
    Math.max(reach, baseline ?? 0, ...clusters.flatMap(({ bars }) => bars.map(({ value }) => value))),
  );
  const yOf = (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / (ticks.at(-1) ?? 1);
  const pitch = (PLOT.right - PLOT.left) / clusters.length;
  const middleOf = (at: number) => PLOT.left + pitch * (at + 0.5);
  const labelEvery = Math.ceil(clusters.length / MOST_LABELS);
  return {
    title,
    ...SIZE,
    plot: PLOT,
    baseline: baseline && yOf(baseline),
    ticks: ticks.map((tick) => ({ y: yOf(tick), label: `${tick}${unit}` })),
    labels: clusters.flatMap(({ label }, at) => (at % labelEvery === 0 ? [{ label, x: middleOf(at) }] : [])),
    bars: clusters.flatMap(({ bars }, at) => {
      const step = Math.min(WIDEST_BAR, (pitch * 0.82) / bars.length);
      return bars.map((bar, place) => ({
        ...bar,
        x: middleOf(at) + step * (place - bars.length / 2 + 0.08),
        y: yOf(bar.value),
        width: step * 0.84,
        height: PLOT.bottom - yOf(bar.value),
      }));
    }),
  };
}

/** Shares of a whole laid end to end, as percentages of a bar's length. */
export function sharesOf(shares: { ink: number; chance: number }[]) {
  let from = 0;
  return shares
    .filter(({ chance }) => chance > 0)
    .map(({ ink, chance }) => ({ ink, width: chance * 100, x: ((from += chance) - chance) * 100 }));
}
