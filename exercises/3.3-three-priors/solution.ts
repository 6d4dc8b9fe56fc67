import {
  type Beta,
  beta,
  cumulativeSum,
  equalTailedInterval,
  findRoot,
  updateBetaBinomial,
} from "bayes-grader/reference";

const priors = [beta(1, 1), beta(50, 50), beta(0.5, 0.5)];
const after = (prior: Beta, heads: number, tails: number): Beta =>
  updateBetaBinomial(prior, { successes: heads, trials: heads + tails }).posterior;

export const first_head_density = "2 * theta";
export const hhtt_density = "30 * theta^2 * (1 - theta)^2";
export const hhtt_interval_95 = equalTailedInterval(after(beta(1, 1), 2, 2), 0.95);
export const coin_running_means = (tosses: number[], a: number, b: number): number[] =>
  cumulativeSum(tosses).map((heads, i) => after(beta(a, b), heads, i + 1 - heads).mean);

export const coin_density_after = (
  theta: number,
  heads: number,
  tails: number,
  a: number,
  b: number,
): number => after(beta(a, b), heads, tails).pdf(theta);
export const three_priors_hhtt_sds = priors.map((prior) => after(prior, 2, 2).sd);
export const three_priors_long_run_means = priors.map((prior) => after(prior, 250, 750).mean);
export const tosses_to_overrule_prior = findRoot(
  (n) => beta(50 + n / 4, 50 + (3 * n) / 4).mean - 0.26,
  0,
  1e6,
);
export const three_priors_lesson = "a";
