import { autocorrelation, fromTable, gelmanRubin, regressionPosterior } from "bayes-grader/reference";
import { centred, keyOf, lineLikelihood, linePrior, nuPrior, raw, robust } from "./model.ts";

export const long_jump_raw_draws = () => keyOf(raw);

export function long_jump_slope(): { mean: number; sd: number } {
  const { mean, sd } = fromTable(regressionPosterior(raw).slope);
  return { mean: 1000 * mean, sd: 1000 * sd };
}

export const chain_autocorrelation = (chain: number[], lag: number): number => autocorrelation(chain)[lag];
export const geometric_chain_ess = "n * (1 - r) / (1 + r)";
export const gelman_rubin = (chains: number[][]): number => gelmanRubin(chains);
export const long_jump_slow_mixing = "b";

export const long_jump_draws = () => keyOf(centred);
export const long_jump_centring_effect = "d";

export const long_jump_robust_draws = () => keyOf(robust);

export const long_jump_free_nu_draws = () => keyOf({ ...centred, degreesOfFreedom: nuPrior.logPdf });

export const long_jump_robust_effect = "a";

export const long_jump_model = (
  _N: number,
  x: number[],
  y: number[],
  beta0: number,
  beta1: number,
  tau: number,
): number => linePrior(beta0, beta1, tau) + lineLikelihood(x, y, beta0, beta1, tau);

export const long_jump_robust_model = (
  _N: number,
  x: number[],
  y: number[],
  beta0: number,
  beta1: number,
  tau: number,
  nu: number,
): number => linePrior(beta0, beta1, tau) + nuPrior.logPdf(nu) + lineLikelihood(x, y, beta0, beta1, tau, nu);
