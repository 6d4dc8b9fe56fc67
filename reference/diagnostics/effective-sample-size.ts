/** How many independent draws the chains are worth. Each needs 12 draws a chain, and is NaN where nothing varies. */
import { mean, sampleVariance, sum } from "../numerics/arrays.ts";
import { autocovarianceByLag } from "./autocorrelation.ts";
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

/** Halves of six draws are the shortest with a pair of lags to sum. */
export const LEAST_DRAWS_FOR_ESS = 12;

/** ρₖ of several chains together. Disagreement between their means counts as correlation at every lag. */
function pooledAutocorrelation(chains: Chains): (lag: number) => number {
  const n = chains[0].length;
  const covariances = chains.map(autocovarianceByLag);
  const covariance = (lag: number): number => sum(covariances.map((byLag) => byLag(lag))) / chains.length;
  const within = (covariance(0) * n) / (n - 1);
  const variance = covariance(0) + sampleVariance(chains.map(mean));
  return (lag) => (lag === 0 ? 1 : 1 - (within - covariance(lag)) / variance);
}

/**
 * S / τ with τ = 1 + 2 Σ ρₖ, for halves of chains. By Geyer's (1992) initial monotone sequence, the sum takes
 * ρ₂ⱼ + ρ₂ⱼ₊₁ while that is positive, and never lets it grow. As in Stan, the result is at most S log₁₀ S.
 */
function essOfHalves(halves: Chains): number {
  if (neverMoves(halves)) return Number.NaN;
  const rho = pooledAutocorrelation(halves);
  const pair = (lag: number): number => rho(lag) + rho(lag + 1);
  const n = halves[0].length;
  let time = -1;
  let lag = 0;
  for (let ceiling = Infinity; lag < n - 5 && pair(lag) > 0; lag += 2) {
    ceiling = Math.min(ceiling, pair(lag));
    time += 2 * ceiling;
  }
  // Half of the next pair lessens the bias for chains that alternate.
  if (rho(lag) > 0 || pair(lag) >= 0) time += rho(lag);
  const draws = n * halves.length;
  return draws / Math.max(time, 1 / Math.log10(draws));
}

/** The effective sample size for estimating the mean. */
export function meanEss(chains: Chains): number {
  requireChains(chains, LEAST_DRAWS_FOR_ESS);
  return essOfHalves(splitChains(chains));
}

/** The effective sample size of the ranks, which exists however heavy the tails. */
export function bulkEss(chains: Chains): number {
  requireChains(chains, LEAST_DRAWS_FOR_ESS);
  return essOfHalves(rankNormalise(splitChains(chains)));
}

function essBelow(chains: Chains, threshold: number): number {
  return essOfHalves(splitChains(mapDraws(chains, (x) => (x <= threshold ? 1 : 0))));
}

/** The effective sample size for estimating the p quantile. */
export function quantileEss(chains: Chains, p: number): number {
  requireChains(chains, LEAST_DRAWS_FOR_ESS);
  return essBelow(chains, quantileOfSorted(sortDraws(chains), p));
}

/** The lesser of the effective sample sizes for the 5% and 95% quantiles. */
export function tailEss(chains: Chains): number {
  requireChains(chains, LEAST_DRAWS_FOR_ESS);
  const sorted = sortDraws(chains);
  return Math.min(...[0.05, 0.95].map((p) => essBelow(chains, quantileOfSorted(sorted, p))));
}
