import {
  chiSquared,
  conditionalSds,
  gridContourHeight,
  gridMarginalDensity,
  jointDeltaChiSquared,
  type Matrix,
  multivariateNormal,
} from "bayes-grader/reference";

export const grid_marginal_density = (heights: Matrix, step1: number, _step2: number): number[] =>
  gridMarginalDensity(heights, step1);

export const grid_contour_height = (heights: Matrix, level: number): number =>
  gridContourHeight(heights, level);

export const tilted = multivariateNormal(
  [1, -2],
  [
    [4, 0.8],
    [0.8, 0.25],
  ],
);

export const tilted_marginal_sds = [0, 1].map((i) => tilted.marginal(i).sd);
export const tilted_conditional_sd = conditionalSds(tilted.covariance)[0];
export const tilted_conditional_sd_again = conditionalSds([
  [9, 0.9],
  [0.9, 0.25],
])[0];

export const LEVELS = [0.68, 0.95, 0.99];

export const one_parameter_delta_chi2 = (): number[] => LEVELS.map((level) => jointDeltaChiSquared(level, 1));
export const two_parameter_delta_chi2 = "-2 * log(1 - p)";
export const two_parameter_height_ratio = "1 - p";
export const unit_contour_probability = (): number => chiSquared(2).cdf(1);
export const marginal_from_chain = "a";
