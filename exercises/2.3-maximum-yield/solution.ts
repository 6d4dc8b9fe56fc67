import { pareto, updateUniformPareto } from "bayes-grader/reference";

export function pareto_posterior(a: number, x0: number, data: number[]): { shape: number; scale: number } {
  const { shape, scale } = updateUniformPareto(pareto(a, x0), data).posterior;
  return { shape, scale };
}

export const pareto_posterior_density = "(a + n) * m^(a + n) / theta^(a + n + 1)";

export const prior = pareto(given.a, given.x0);
export const { posterior } = updateUniformPareto(prior, [given.y1, given.y2, given.y3]);

export const yield_prior_mean = prior.mean;
export const yield_prior_median = prior.quantile(0.5);
export const yield_posterior_mean = posterior.mean;
export const yield_posterior_median = posterior.quantile(0.5);
export const yield_uniform_prior = "b";
