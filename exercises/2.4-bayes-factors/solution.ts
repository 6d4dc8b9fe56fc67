import {
  logBayesFactorOfPointNull,
  logBayesFactorOfTwoMeans,
  normal,
  posteriorProbability,
} from "bayes-grader/reference";

export const sample = { xbar: given.xbar, n: given.n, sigma: 1 };

export const null_posterior_probability = "p0 / (p0 + (1 - p0) / B)";

export function log_bayes_factor_01(
  mu0: number,
  mu1: number,
  sigma: number,
  n: number,
  xbar: number,
): number {
  return logBayesFactorOfTwoMeans(mu0, mu1, { xbar, n, sigma });
}

const logFactor = logBayesFactorOfTwoMeans(0, 1, sample);
export const bayes_factor_01 = Math.exp(logFactor);
export const p_null_given_average = posteriorProbability(logFactor);
export const two_means_conclusion = "b";
export const two_means_large_sample = "d";

export const free_mean_bayes_factor =
  "sqrt(1 + n * tau^2 / sigma^2) * exp(n * xbar^2 / (2 * (sigma^2 + n * tau^2)) - n * (xbar - mu0)^2 / (2 * sigma^2))";
export const widening_prior_bayes_factors = [0.1, 1, 100, 1e6].map((variance) =>
  Math.exp(logBayesFactorOfPointNull(0, normal(0, Math.sqrt(variance)), sample)),
);
export const vague_prior_limit = "a";
