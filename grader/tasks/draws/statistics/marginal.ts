/** The statistics of one column at a time. */

import { countBelow, range } from "../../../../reference/numerics/arrays.ts";
import { clamp } from "../../../core/numbers.ts";
import type { ColumnMixing, Mixing } from "../mixing.ts";
import { columnOf } from "../sample.ts";
import { type ColumnSummary, PROBABILITIES, type Summary } from "../summary.ts";
import type { Statistic } from "./statistic.ts";

/** With heavier tails than this, a sample's mean and sd are too far from normal to be scored. */
const LIGHT_TAILED_KURTOSIS = 5.5;

const LAST = PROBABILITIES.length - 1;
/** Between positions in `PROBABILITIES`, where -1 is no bound: the lower tails, neighbours, and central intervals. */
const INTERVALS = [
  ...range(LAST + 1).map((high) => [-1, high]),
  ...range(LAST).map((low) => [low, low + 1]),
  ...range(3).map((low) => [low, LAST - low]),
];

/** On the arcsine scale, a share has the same variance whatever its size. */
const arcsine = (share: number): number => 2 * Math.asin(Math.sqrt(clamp(share, 0, 1)));

/** A rounded draw stands for a stretch of values this wide. */
const stretchOf = ({ resolution }: ColumnMixing, sd: number): number =>
  Math.max(Math.min(resolution, sd), Number.MIN_VALUE);

const partBelow = (x: number, bound: number, stretch: number): number =>
  clamp((bound - x) / stretch + 0.5, 0, 1);

/** The share of a column's draws below each of a posterior's quantiles. */
export function sharesBelow(
  column: ColumnMixing,
  { quantiles, sd }: Pick<ColumnSummary, "quantiles" | "sd">,
): number[] {
  const [{ sorted }, stretch] = [column, stretchOf(column, sd)];
  return quantiles.map((quantile) => {
    const [from, to] = [quantile - stretch, quantile + stretch].map((x) => countBelow(sorted, x));
    const near = sorted.subarray(from, to);
    return near.reduce((total, x) => total + partBelow(x, quantile, stretch), from) / sorted.length;
  });
}

function columnStatistics(mixing: Mixing, column: number, truth: ColumnSummary): Statistic[] {
  const found = mixing.columns[column];
  const statistic = (error: number, term: (x: number) => number): Statistic => ({
    aspect: "marginal",
    columns: [column],
    error,
    ess: found.ess,
    keyEss: truth.ess ?? Infinity,
    terms: () => columnOf(mixing.even, column).map((draws) => draws.map(term)),
  });
  const [shares, stretch] = [sharesBelow(found, truth), stretchOf(found, truth.sd)];
  const below = (x: number, index: number): number =>
    index < 0 ? 0 : partBelow(x, truth.quantiles[index], stretch);
  const intervals = INTERVALS.map(([low, high]) => {
    const [own, due] = [shares, truth.shares].map((each) => arcsine(each[high] - (each[low] ?? 0)));
    return statistic(own - due, (x) => below(x, high) - below(x, low));
  });
  if (truth.kurtosis > LIGHT_TAILED_KURTOSIS) return intervals;

  const bounded = (x: number): number => clamp((x - truth.mean) / truth.sd, -3, 3);
  return [
    ...intervals,
    statistic((found.mean - truth.mean) / truth.sd, bounded),
    statistic((2 * Math.log(found.sd / truth.sd)) / Math.sqrt(truth.kurtosis - 1), (x) => bounded(x) ** 2),
  ];
}

export const marginalStatistics = (mixing: Mixing, { columns }: Summary): Statistic[] =>
  columns.flatMap((truth, column) => columnStatistics(mixing, column, truth));

/** More than this share of impossible draws is no stray. */
const SHARE_OUTSIDE_ALLOWED = 1e-3;
/** A chain may have been started anywhere, so this share of its first draws is passed over. */
const START = 0.05;

/** Whether a column's draws go where the posterior has no mass, by more than their rounding. */
export function leavesSupport(mixing: Mixing, column: number, truth: ColumnSummary): boolean {
  const { sorted, resolution } = mixing.columns[column];
  const slack = resolution + 1e-4 * truth.sd;
  const isOutside = (x: number): boolean =>
    x < (truth.lower ?? -Infinity) - slack || x > (truth.upper ?? Infinity) + slack;
  if (!isOutside(sorted[0]) && !isOutside(sorted[sorted.length - 1])) return false;
  const settled = columnOf(mixing.even, column).flatMap((draws) =>
    draws.slice(Math.ceil(START * draws.length)),
  );
  return settled.filter(isOutside).length > SHARE_OUTSIDE_ALLOWED * settled.length;
}
