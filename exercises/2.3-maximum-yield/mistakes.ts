import { maximum, pareto, sum } from "bayes-grader/reference";
import { pareto_posterior, posterior, prior } from "./solution.ts";

type Update = typeof pareto_posterior;

export const scale_ignores_prior: Update = (a, x0, data) => ({
  ...pareto_posterior(a, x0, data),
  scale: maximum(data),
});
export const scale_ignores_data: Update = (a, x0, data) => ({ ...pareto_posterior(a, x0, data), scale: x0 });
export const shape_is_exponent: Update = (a, x0, data) => pareto_posterior(a + 1, x0, data);
export const shape_adds_sum: Update = (a, x0, data) => ({
  ...pareto_posterior(a, x0, data),
  shape: a + sum(data),
});
export const shape_not_updated: Update = (a, x0, data) => ({ ...pareto_posterior(a, x0, data), shape: a });

export const density_not_normalised = "1 / theta^(a + n + 1)";
export const prior_constant_kept = "a * m^a / theta^(a + n + 1)";
export const power_one_short = "(a + n) * m^(a + n) / theta^(a + n)";

const withPriorShape = pareto(prior.shape, posterior.scale);
const withExponentAsShape = pareto(posterior.shape + 1, posterior.scale);

export const prior_median_for_mean = prior.quantile(0.5);
export const prior_mean_for_median = prior.mean;
export const mode_for_mean = posterior.mode;
export const median_for_mean = posterior.quantile(0.5);
export const mean_with_prior_shape = withPriorShape.mean;
export const mean_with_exponent_as_shape = withExponentAsShape.mean;
export const mean_for_median = posterior.mean;
export const median_with_prior_shape = withPriorShape.quantile(0.5);
export const median_with_exponent_as_shape = withExponentAsShape.quantile(0.5);
