import { beta, cumulativeSum, equalTailedInterval, normal } from "bayes-grader/reference";
import type { coin_density_after, coin_running_means } from "./solution.ts";

export const not_normalised_in_head_density = "theta";
export const exponent_too_high = "3 * theta^2";

export const not_normalised_in_hhtt_density = "theta^2 * (1 - theta)^2";
export const binomial_coefficient = "6 * theta^2 * (1 - theta)^2";

export const normal_approximation = equalTailedInterval(normal(0.5, beta(3, 3).sd), 0.95);
export const five_percent_each_side = equalTailedInterval(beta(3, 3), 0.9);

export const ignores_prior: typeof coin_running_means = (tosses) =>
  cumulativeSum(tosses).map((heads, i) => heads / (i + 1));
export const forgets_earlier_tosses: typeof coin_running_means = (tosses, a, b) =>
  tosses.map((head) => (a + head) / (a + b + 1));
export const one_toss_behind: typeof coin_running_means = (tosses, a, b) =>
  cumulativeSum(tosses).map((heads, i) => (a + heads - tosses[i]) / (a + b + i));

export const not_normalised_in_density_after: typeof coin_density_after = (theta, heads, tails, a, b) =>
  theta ** (a + heads - 1) * (1 - theta) ** (b + tails - 1);
export const exponents_too_high: typeof coin_density_after = (theta, heads, tails, a, b) =>
  beta(a + heads + 1, b + tails + 1).pdf(theta);
export const heads_and_tails_swapped: typeof coin_density_after = (theta, heads, tails, a, b) =>
  beta(a + tails, b + heads).pdf(theta);

export const variances_in_hhtt_sds = [3, 52, 2.5].map((a) => beta(a, a).variance);
export const prior_sds = [1, 50, 0.5].map((a) => beta(a, a).sd);

export const modes_in_run_means = [1, 50, 0.5].map((a) => beta(a + 250, a + 750).mode);
export const tosses_for_tails = [1, 50, 0.5].map((a) => beta(a + 250, a + 1000).mean);

export const counts_the_prior = 2500;
export const heads_only = 600;
