/** The diagnostics' arithmetic, on halves of chains that have been checked. */
import { mean, sampleVariance, sum } from "../numerics/arrays.ts";
import { autocovarianceByLag } from "./autocorrelation.ts";
import { type Block, chainsIn, isConstant, normalScores, type Ranks } from "./block.ts";
import { quantileOfSorted } from "./chains.ts";
import { orderOfDistances } from "./ordering.ts";

/** ρₖ of several chains together. Disagreement between their means counts as correlation at every lag. */
function pooledAutocorrelation(block: Block): (lag: number) => number {
  const [chains, n] = [chainsIn(block), block.length];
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
export function essOf(halves: Block): number {
  if (isConstant(halves.draws)) return Number.NaN;
  const rho = pooledAutocorrelation(halves);
  const pair = (lag: number): number => rho(lag) + rho(lag + 1);
  let time = -1;
  let lag = 0;
  for (let ceiling = Infinity; lag < halves.length - 5 && pair(lag) > 0; lag += 2) {
    ceiling = Math.min(ceiling, pair(lag));
    time += 2 * ceiling;
  }
  // Half of the next pair lessens the bias for chains that alternate.
  if (rho(lag) > 0 || pair(lag) >= 0) time += rho(lag);
  const draws = halves.draws.length;
  return draws / Math.max(time, 1 / Math.log10(draws));
}

function indicatorsOf(draws: Float64Array, threshold: number): Float64Array {
  const indicators = new Float64Array(draws.length);
  for (let t = 0; t < draws.length; t++) indicators[t] = draws[t] <= threshold ? 1 : 0;
  return indicators;
}

/** The effective sample size of whether each draw is at most the p quantile of `sorted`. */
export const quantileEssOf = ({ draws, length }: Block, sorted: Float64Array, p: number): number =>
  essOf({ draws: indicatorsOf(draws, quantileOfSorted(sorted, p)), length });

export const tailEssOf = (halves: Block, sorted: Float64Array): number =>
  Math.min(quantileEssOf(halves, sorted, 0.05), quantileEssOf(halves, sorted, 0.95));

export function gelmanRubinOf(block: Block): number {
  if (isConstant(block.draws)) return Number.NaN;
  const [chains, n] = [chainsIn(block), block.length];
  return Math.sqrt((n - 1) / n + sampleVariance(chains.map(mean)) / mean(chains.map(sampleVariance)));
}

function distancesFrom(centre: number, draws: Float64Array): Float64Array {
  const distances = new Float64Array(draws.length);
  for (let t = 0; t < draws.length; t++) distances[t] = Math.abs(draws[t] - centre);
  return distances;
}

export function rankRHatOf({ draws, length }: Block, ranks: Ranks, sorted: Float64Array): number {
  const distances = distancesFrom(quantileOfSorted(sorted, 0.5), draws);
  const folded = normalScores(distances, orderOfDistances(ranks.order, distances));
  return Math.max(gelmanRubinOf(ranks), gelmanRubinOf({ draws: folded, length }));
}
