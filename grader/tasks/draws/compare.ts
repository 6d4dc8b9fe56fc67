/** How far draws are from a posterior, in Monte Carlo standard errors. */
import { meanEss } from "../../../reference/diagnostics/effective-sample-size.ts";
import { countBelow } from "../../../reference/numerics/arrays.ts";
import type { Mixing } from "./mixing.ts";
import type { Chain } from "./sample.ts";
import { type ColumnSummary, concordance, PROBABILITIES, type Summary } from "./summary.ts";

export type Aspect =
  | { of: "mean" | "sd" | "width" | "dependence" }
  /** `index` is a position in `PROBABILITIES`. */
  | { of: "quantile"; index: number };

export interface Discrepancy {
  column: number;
  aspect: Aspect;
  /** In standard errors. */
  score: number;
}

interface Statistic {
  column: number;
  aspect: Aspect;
  /** The error, in sds of a single draw. */
  error: number;
  ess: number;
  /** Past this effective sample size, the error bars stop shrinking. */
  essCeiling: number;
  /** What the statistic is the mean of, bounded, for estimating its own effective sample size. */
  term(chain: Chain, row: number): number;
}

/** A long run is held to about 0.02 sd, and a pair to 0.07: far above the error of a table or of rounding. */
const ESS_CEILING = { column: 100_000, pair: 10_000 };
/** With heavier tails than this, a sample's mean and sd are too far from normal to be scored. */
const LIGHT_TAILED_KURTOSIS = 5.5;

/** As positions in `PROBABILITIES`. */
const CENTRAL_INTERVALS = [
  [0, 4],
  [1, 3],
];

const clamp = (x: number, least: number, most: number): number => Math.min(Math.max(x, least), most);

/** On the arcsine scale, a share has the same variance whatever its size. */
const errorOfShare = (found: number, due: number): number =>
  2 * (Math.asin(Math.sqrt(clamp(found, 0, 1))) - Math.asin(Math.sqrt(due)));

function columnStatistics({ columns }: Mixing, column: number, truth: ColumnSummary): Statistic[] {
  const { ess, resolution, sorted, mean, sd } = columns[column];
  const shared = { column, ess, essCeiling: ESS_CEILING.column };
  // A rounded draw stands for a stretch of values, of which a part may lie below the quantile.
  const step = Math.max(Math.min(resolution, truth.sd), Number.MIN_VALUE);
  const partBelow = (x: number, index: number): number =>
    clamp((truth.quantiles[index] - x) / step + 0.5, 0, 1);
  const sharesBelow = truth.quantiles.map((quantile, index) => {
    const [from, to] = [quantile - step, quantile + step].map((x) => countBelow(sorted, x));
    return sorted.subarray(from, to).reduce((total, x) => total + partBelow(x, index), from) / sorted.length;
  });
  const shares: Statistic[] = [
    ...PROBABILITIES.map((p, index) => ({
      ...shared,
      aspect: { of: "quantile", index } as const,
      error: errorOfShare(sharesBelow[index], p),
      term: (chain: Chain, row: number) => partBelow(chain[column][row], index),
    })),
    ...CENTRAL_INTERVALS.map(([low, high]) => ({
      ...shared,
      aspect: { of: "width" } as const,
      error: errorOfShare(sharesBelow[high] - sharesBelow[low], PROBABILITIES[high] - PROBABILITIES[low]),
      term: (chain: Chain, row: number) =>
        partBelow(chain[column][row], high) - partBelow(chain[column][row], low),
    })),
  ];
  if (truth.kurtosis > LIGHT_TAILED_KURTOSIS) return shares;

  const bounded = (chain: Chain, row: number): number =>
    clamp((chain[column][row] - truth.mean) / truth.sd, -3, 3);
  return [
    ...shares,
    { ...shared, aspect: { of: "mean" }, error: (mean - truth.mean) / truth.sd, term: bounded },
    {
      ...shared,
      aspect: { of: "sd" },
      error: (2 * Math.log(sd / truth.sd)) / Math.sqrt(truth.kurtosis - 1),
      term: (chain, row) => bounded(chain, row) ** 2,
    },
  ];
}

function pairStatistics({ draws, columns }: Mixing, { pair, columns: truths }: Summary): Statistic[] {
  if (!pair) return [];
  const [a, b] = pair.columns;
  const term = (chain: Chain, row: number): number =>
    concordance(truths[a], truths[b], chain[a][row], chain[b][row]);
  const error =
    (draws[a].reduce((total, _, row) => total + term(draws, row), 0) / draws[a].length - pair.mean) / pair.sd;
  const ess = Math.min(columns[a].ess, columns[b].ess);
  return [{ column: a, aspect: { of: "dependence" }, error, term, ess, essCeiling: ESS_CEILING.pair }];
}

const scoreOf = ({ error, essCeiling }: Statistic, ess: number): number =>
  Number.isFinite(error) ? Math.abs(error) / Math.sqrt(1 / ess + 1 / essCeiling) : Infinity;

/**
 * The statistic that is furthest from its true value. Each is scored with the lesser of its column's effective
 * sample size and its own. The latter is slow to find, so only those that could be the furthest get it.
 */
export function worstDiscrepancy(mixing: Mixing, truth: Summary): Discrepancy {
  const statistics = [
    ...truth.columns.flatMap((summary, column) => columnStatistics(mixing, column, summary)),
    ...pairStatistics(mixing, truth),
  ].sort((a, b) => scoreOf(b, b.ess) - scoreOf(a, a.ess));
  let worst: Discrepancy = { column: 0, aspect: { of: "mean" }, score: 0 };
  for (const statistic of statistics) {
    const { column, aspect, ess, term } = statistic;
    if (scoreOf(statistic, ess) <= worst.score) break;
    const ownEss = meanEss(mixing.even.map((chain) => chain[0].map((_, row) => term(chain, row) || 0)));
    const score = scoreOf(statistic, Math.min(ess, ownEss || ess));
    if (score > worst.score) worst = { column, aspect, score };
  }
  return worst;
}
