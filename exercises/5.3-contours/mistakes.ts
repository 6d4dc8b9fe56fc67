import {
  conditionalSds,
  maximum,
  probabilityWithinSigmas,
  standardNormalQuantile,
  sum,
} from "bayes-grader/reference";
import {
  type grid_contour_height,
  grid_marginal_density,
  LEVELS,
  one_parameter_delta_chi2,
  tilted,
  tilted_conditional_sd,
  tilted_marginal_sds,
  unit_contour_probability,
} from "./solution.ts";

type Marginal = typeof grid_marginal_density;
type Height = typeof grid_contour_height;

export const probabilities_for_density: Marginal = (heights) => grid_marginal_density(heights, 1, 1);
export const marginal_not_normalised: Marginal = (heights, _, step2) =>
  heights.map((row) => sum(row) * step2);
export const profile_for_marginal: Marginal = (heights, step1, step2) =>
  grid_marginal_density(
    heights.map((row) => [maximum(row)]),
    step1,
    step2,
  );
export const wrong_step: Marginal = (heights, step1, step2) => grid_marginal_density(heights, step2, step1);

/** The first place at which the running sum of the heights reaches the level. */
function crossing(sorted: number[], level: number): number {
  return sorted.findIndex((_, i) => sum(sorted.slice(0, i + 1)) >= level * sum(sorted));
}

export const summed_from_lowest: Height = (heights, level) => {
  const ascending = heights.flat().sort((a, b) => a - b);
  return ascending[crossing(ascending, level)];
};
export const stops_one_cell_early: Height = (heights, level) => {
  const descending = heights.flat().sort((a, b) => b - a);
  return descending[Math.max(crossing(descending, level) - 1, 0)];
};
export const assumes_normal: Height = (heights, level) => (1 - level) * maximum(heights.flat());

export const variances_for_sds = tilted_marginal_sds.map((sd) => sd ** 2);
export const conditional_for_marginal = conditionalSds(tilted.covariance);
export const marginal_for_conditional = tilted_marginal_sds[0];
export const conditional_variance = tilted_conditional_sd ** 2;
export const covariance_for_correlation = 3 * Math.sqrt(1 - 0.9 ** 2);

export const distances_not_squared = (): number[] => one_parameter_delta_chi2().map(Math.sqrt);
export const whole_sigmas = [1, 2, 3].map((sigmas) => sigmas ** 2);
export const one_tail = LEVELS.map((level) => standardNormalQuantile(level) ** 2);

export const outside_for_inside = "-2 * log(p)";
export const factor_two_lost = "-log(1 - p)";
export const radius_for_square = "sqrt(-2 * log(1 - p))";
export const height_is_level = "p";
export const height_without_half = "(1 - p)^2";

export const one_parameter_probability = probabilityWithinSigmas(1);
export const square_for_ellipse = probabilityWithinSigmas(1) ** 2;
export const probability_outside = (): number => 1 - unit_contour_probability();
