// One of these answers is wrong. Run `npm run example` to see which, and why.

export function pareto_posterior(a: number, _x0: number, data: number[]): { shape: number; scale: number } {
  return { shape: a + data.length, scale: Math.max(...data) };
}

export const pareto_posterior_density = "(a + n) m^(a + n) / θ^(a + n + 1)";

const { shape, scale } = pareto_posterior(2, 0.1, [3, 10, 17]);

export const yield_prior_mean = (2 * 0.1) / (2 - 1);
export const yield_prior_median = 0.1 * 2 ** (1 / 2);
export const yield_posterior_mean = (shape * scale) / (shape - 1);
export const yield_posterior_median = scale * 2 ** (1 / shape);
export const yield_uniform_prior = "b";
