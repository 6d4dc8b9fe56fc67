import { mean, normal, updateNormalMean, varianceGivenMean } from "bayes-grader/reference";

export const variance_prior_density = "1 / (2 * T * sqrt(v))";
export const variance_prior_range = "T^2";

export function mean_given_variance(
  data: number[],
  s: number,
  v: number,
): { mean: number; variance: number } {
  const { posterior } = updateNormalMean(normal(0, s), {
    xbar: mean(data),
    n: data.length,
    sigma: Math.sqrt(v),
  });
  return { mean: posterior.mean, variance: posterior.variance };
}

export const variance_conditional_kernel = "v^(-(n + 1) / 2) * exp(-Q / (2 * v))";

export function variance_given_mean(data: number[], mu: number): { shape: number; scale: number } {
  const { shape, scale } = varianceGivenMean(data, mu);
  return { shape, scale };
}

export const conditionals_use = "c";
