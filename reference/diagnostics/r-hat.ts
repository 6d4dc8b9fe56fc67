/** Whether chains agree: near 1 if so, and above it if not. Each is NaN where nothing varies. */
import { requireCount } from "../domain.ts";
import { mean, sampleVariance } from "../numerics/arrays.ts";
import {
  type Chains,
  mapDraws,
  neverMoves,
  quantileOfSorted,
  rankNormalise,
  requireChains,
  sortDraws,
  splitChains,
} from "./chains.ts";

/**
 * Gelman and Rubin's (1992) √(((n − 1) W / n + B / n) / W), for at least two chains of n ≥ 2 draws.
 * W is the mean of the chains' variances, and B / n the variance of their means.
 */
export function gelmanRubin(chains: Chains): number {
  requireCount("the number of chains", chains.length, 2);
  requireChains(chains, 2);
  if (neverMoves(chains)) return Number.NaN;
  const n = chains[0].length;
  return Math.sqrt((n - 1) / n + sampleVariance(chains.map(mean)) / mean(chains.map(sampleVariance)));
}

/**
 * Rank-normalised split R-hat, for one chain or more of at least 4 draws. It is the greater of two: that of
 * the draws, which sees chains in different places, and that of their distances from the median, which sees
 * chains of different widths.
 */
export function rankRHat(chains: Chains): number {
  requireChains(chains, 4);
  const median = quantileOfSorted(sortDraws(chains), 0.5);
  const ofRanks = (draws: Chains): number => gelmanRubin(rankNormalise(splitChains(draws)));
  return Math.max(ofRanks(chains), ofRanks(mapDraws(chains, (x) => Math.abs(x - median))));
}
