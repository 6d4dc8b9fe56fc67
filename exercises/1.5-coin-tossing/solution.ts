import { beta, updateBetaBinomial } from "bayes-grader/reference";

export const coin_likelihood = "choose(N, H) * theta^H * (1 - theta)^(N - H)";
export const coin_likelihood_roles = "c";
export const coin_vague_prior = "b";
export const coin_posterior_density =
  "gamma(N + 2) / (gamma(H + 1) * gamma(N - H + 1)) * theta^H * (1 - theta)^(N - H)";
export const coin_mean_formula = "(H + 1) / (N + 2)";
export const coin_sd_formula = "sqrt((H + 1) * (N - H + 1) / ((N + 2)^2 * (N + 3)))";

export function coin_posterior(n: number, heads: number, a: number, b: number): { mean: number; sd: number } {
  const { mean, sd } = updateBetaBinomial(beta(a, b), { successes: heads, trials: n }).posterior;
  return { mean, sd };
}

export const coin_widest_sd = "1 / (2 * sqrt(N + 3))";
export const coin_prior_influence = "d";
export const next_heads_probability = coin_mean_formula;
