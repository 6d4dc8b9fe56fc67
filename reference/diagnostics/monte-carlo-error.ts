import { sampleVariance } from "../numerics/arrays.ts";
import { type Chains, poolDraws } from "./chains.ts";
import { meanEss } from "./effective-sample-size.ts";

/** The standard error of the mean of the draws: their sd over the root of their effective sample size. */
export function monteCarloError(chains: Chains): number {
  const ess = meanEss(chains);
  return Math.sqrt(sampleVariance(poolDraws(chains)) / ess);
}
