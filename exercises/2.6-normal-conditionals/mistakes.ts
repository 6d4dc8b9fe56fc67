import { mean, sumOfSquares } from "bayes-grader/reference";
import { mean_given_variance, variance_given_mean } from "./solution.ts";

export const no_jacobian = "1 / T";
export const flat_in_variance = "1 / T^2";
export const jacobian_inverted = "2 * sqrt(v) / T";
export const half_left_out = "1 / (T * sqrt(v))";

export const range_not_transformed = "T";
export const range_rooted = "sqrt(T)";

type OfMean = typeof mean_given_variance;

export const prior_ignored: OfMean = (data, _, v) => ({ mean: mean(data), variance: v / data.length });
export const sd_returned: OfMean = (...args) => {
  const right = mean_given_variance(...args);
  return { ...right, variance: Math.sqrt(right.variance) };
};
export const s_not_squared: OfMean = (data, s, v) => mean_given_variance(data, Math.sqrt(s), v);
export const one_observation: OfMean = (data, s, v) => mean_given_variance([mean(data)], s, v);

export const likelihood_alone = "v^(-n / 2) * exp(-Q / (2 * v))";
export const scale_invariant_prior = "v^(-n / 2 - 1) * exp(-Q / (2 * v))";
export const power_of_sigma = "v^(-n - 1 / 2) * exp(-Q / (2 * v))";

type OfVariance = typeof variance_given_mean;

export const shape_of_half_n: OfVariance = (data, mu) => ({
  ...variance_given_mean(data, mu),
  shape: data.length / 2,
});
export const exponent_for_shape: OfVariance = (data, mu) => ({
  ...variance_given_mean(data, mu),
  shape: (data.length + 1) / 2,
});
export const about_sample_mean: OfVariance = (data, mu) => ({
  ...variance_given_mean(data, mu),
  scale: sumOfSquares(data) / 2,
});
export const scale_not_halved: OfVariance = (data, mu) => ({
  ...variance_given_mean(data, mu),
  scale: sumOfSquares(data, mu),
});
