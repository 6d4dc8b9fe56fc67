/** How many independent draws the chains are worth. Each needs 12 draws a chain, and is NaN where nothing varies. */
import { halvesOf, ranksOf } from "./block.ts";
import { essOf, quantileEssOf, tailEssOf } from "./block-diagnostics.ts";
import { type Chains, requireChains, sortDraws } from "./chains.ts";

/** Halves of six draws are the shortest with a pair of lags to sum. */
export const LEAST_DRAWS_FOR_ESS = 12;

/** The effective sample size for estimating the mean. */
export function meanEss(chains: Chains): number {
  requireChains(chains, LEAST_DRAWS_FOR_ESS);
  return essOf(halvesOf(chains));
}

/** The effective sample size of the ranks, which exists however heavy the tails. */
export function bulkEss(chains: Chains): number {
  requireChains(chains, LEAST_DRAWS_FOR_ESS);
  return essOf(ranksOf(halvesOf(chains)));
}

/** The effective sample size for estimating the p quantile. */
export function quantileEss(chains: Chains, p: number): number {
  requireChains(chains, LEAST_DRAWS_FOR_ESS);
  return quantileEssOf(halvesOf(chains), sortDraws(chains), p);
}

/** The lesser of the effective sample sizes for the 5% and 95% quantiles. */
export function tailEss(chains: Chains): number {
  requireChains(chains, LEAST_DRAWS_FOR_ESS);
  return tailEssOf(halvesOf(chains), sortDraws(chains));
}
