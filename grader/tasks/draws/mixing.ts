/** What the draws are worth, whatever they are draws of. */
import { autocovarianceByLag } from "../../../reference/diagnostics/autocorrelation.ts";
import { halvesOf, ranksOf } from "../../../reference/diagnostics/block.ts";
import { essOf, rankRHatOf, tailEssOf } from "../../../reference/diagnostics/block-diagnostics.ts";
import { type Chains, rankNormalise, sortDraws } from "../../../reference/diagnostics/chains.ts";
import { LEAST_DRAWS_FOR_ESS } from "../../../reference/diagnostics/effective-sample-size.ts";
import { inOrder } from "../../../reference/diagnostics/ordering.ts";
import { mean, sampleVariance } from "../../../reference/numerics/arrays.ts";
import { perObject } from "../../core/memo.ts";
import { distinctWorth, resolutionOf } from "./repeats.ts";
import { type Chain, columnOf, cut, everyNth, rowsIn, type Sample, stack } from "./sample.ts";

export interface ColumnMixing {
  sorted: Float64Array;
  mean: number;
  sd: number;
  resolution: number;
  /** The least of the bulk and tail effective sample sizes and the number of distinct draws. */
  ess: number;
  /** The most that the draws are worth, given how often each value comes. */
  distinct: number;
  rHat: number;
}

export interface Mixing {
  /** Every row. */
  draws: Chain;
  /** Chains of one length, thinned if they are long, for the diagnostics. */
  even: Sample;
  /** One row in this many is kept in `even`. */
  thinning: number;
  columns: ColumnMixing[];
}

/** Thinning can only lower the effective sample size, so it errs on the student's side of the error bars. */
const ROWS_FOR_DIAGNOSTICS = 100_000;

function columnMixing(draws: number[], chains: Chains): ColumnMixing {
  const halves = halvesOf(chains);
  const ranks = ranksOf(halves);
  // Most often no draw is left out on the way to the halves, and one sort serves all three.
  const rows = chains.length * chains[0].length;
  const sortedInChains =
    halves.draws.length === rows ? inOrder(halves.draws, ranks.order) : sortDraws(chains);
  const sorted = draws.length === rows ? sortedInChains : sortDraws([draws]);
  const resolution = resolutionOf(sorted);
  // A tail has no estimate when over 5% of the draws share the greatest value.
  const estimates = [essOf(ranks), tailEssOf(halves, sortedInChains)].filter(Number.isFinite);
  const ess = estimates.length > 0 ? Math.min(...estimates) : 1;
  const distinct = distinctWorth(sorted, resolution);
  return {
    sorted,
    mean: mean(draws),
    sd: Math.sqrt(sampleVariance(draws)),
    resolution,
    ess: Math.min(ess, distinct),
    distinct,
    rHat: rankRHatOf(halves, ranks, sortedInChains) || 1,
  };
}

/** The sample has at least 12 rows. Unequal chains are laid end to end and cut evenly, which loses nothing. */
export const mixingOf: (sample: Sample) => Mixing = perObject((sample) => {
  const draws = stack(sample);
  const rows = rowsIn(sample);
  const thinning = Math.ceil(rows / ROWS_FOR_DIAGNOSTICS);
  const chains = Math.min(sample.length, Math.floor(rows / thinning / LEAST_DRAWS_FOR_ESS));
  const even = cut(draws, chains).map((chain) => everyNth(chain, thinning));
  return {
    draws,
    even,
    thinning,
    columns: draws.map((column, i) => columnMixing(column, columnOf(even, i))),
  };
});

/**
 * Whether a draw is no more like the next than chance allows. Independent draws are worth their number, but the
 * estimate for 500 of them falls below 300 once in a hundred times.
 */
export function looksIndependent({ draws }: Mixing, column: number): boolean {
  const [ranks] = rankNormalise([draws[column].slice(0, ROWS_FOR_DIAGNOSTICS)]);
  const covariance = autocovarianceByLag(ranks);
  return covariance(1) / covariance(0) < 5 / Math.sqrt(ranks.length);
}
