import {
  beta,
  betaBinomial,
  betaFromMoments,
  betaMixturePredictive,
  binomial,
  type ContinuousDistribution,
  equalTailedInterval,
  logBeta,
  mean,
  mixture,
  normal,
  posteriorProbability,
  tabulate,
  updateBetaMixture,
} from "bayes-grader/reference";
import * as right from "./solution.ts";

const { prior, posterior, winner, trial } = right;
const { successes, failures, patients } = given;

export const trials_for_failures = { a: posterior.a, b: prior.b + patients };
export const exponents_for_parameters = { a: posterior.a - 1, b: posterior.b - 1 };
export const prior_ignored = { a: successes + 1, b: failures + 1 };

export const mode_for_mean = posterior.mode;
export const observed_rate = successes / patients;
export const equal_tailed_for_hpd = right.drug_equal_tailed_interval;
export const normal_for_hpd = () => equalTailedInterval(normal(posterior.mean, posterior.sd), 0.95);

type Hpd = typeof right.beta_hpd;

export const equal_tails: Hpd = (a, b, level) => equalTailedInterval(beta(a, b), level);
export const normal_approximation: Hpd = (a, b, level) => {
  const { mean, sd } = beta(a, b);
  return equalTailedInterval(normal(mean, sd), level);
};
export const level_ignored: Hpd = (a, b) => right.beta_hpd(a, b, 0.95);

export const hpd_for_equal_tailed = right.drug_hpd_interval;
export const five_percent_tails = () => equalTailedInterval(posterior, 0.9);

export const below_for_above = 1 - right.drug_p_above_60;
export const prior_for_posterior = prior.survival(0.6);
export const below_under_uniform = 1 - right.drug_p_above_60_uniform;
export const counts_for_parameters = beta(successes, failures).survival(0.6);
export const below_under_jeffreys = 1 - right.drug_p_above_60_jeffreys;
export const square_root_left_out = counts_for_parameters;

type Tail = typeof right.predictive_tail;

export const end_point_left_out: Tail = (a, b, n, k) => betaBinomial(n, a, b).survival(k);
export const mean_plugged_in: Tail = (a, b, n, k) => binomial(n, a / (a + b)).atLeast(k);
export const exactly_k: Tail = (a, b, n, k) => betaBinomial(n, a, b).pmf(k);
export const lower_tail: Tail = (a, b, n, k) => betaBinomial(n, a, b).cdf(k);

export const more_than_25 = end_point_left_out(posterior.a, posterior.b, 40, 25);
export const posterior_mean_plugged_in = mean_plugged_in(posterior.a, posterior.b, 40, 25);
export const predicted_from_prior = right.predictive_tail(prior.a, prior.b, 40, 25);

export const more_than_15 = end_point_left_out(prior.a, prior.b, patients, successes);
export const prior_mean_plugged_in = mean_plugged_in(prior.a, prior.b, patients, successes);
export const posterior_for_prior = right.predictive_tail(posterior.a, posterior.b, patients, successes);

export const one_left_out = { a: winner.a + 0.8, b: winner.b + 0.2 };
const tooWide = betaFromMoments(0.8, Math.sqrt(0.1));
export const sd_for_variance = { a: tooWide.a, b: tooWide.b };

type Density = typeof right.drug_mixture_prior_density;

export const weights_swapped: Density = (theta) => 0.05 * prior.pdf(theta) + 0.95 * winner.pdf(theta);
export const weights_left_out: Density = (theta) => prior.pdf(theta) + winner.pdf(theta);
export const winners_left_out: Density = (theta) => prior.pdf(theta);

type Weight = typeof right.beta_mixture_weight;

export const weight_not_updated: Weight = (w) => w;
export const prior_normalisers_left_out: Weight = (w, a1, b1, a2, b2, n, y) =>
  posteriorProbability(logBeta(a1 + y, b1 + n - y) - logBeta(a2 + y, b2 + n - y), w);
export const second_component: Weight = (...args) => 1 - right.beta_mixture_weight(...args);

export const prior_chance_of_winner = 0.05;
export const ordinary_for_winner = 1 - right.drug_p_winner;
export const prior_weights_kept = () =>
  mixture([posterior, beta(12 + successes, 3 + failures)], [0.95, 0.05]).survival(0.6);
export const below_under_mixture = 1 - right.drug_mixture_p_above_60;

const predictive = (winnerWeight: number) =>
  betaMixturePredictive(mixture([prior, winner], [1 - winnerWeight, winnerWeight]), patients);
export const posterior_weights = () => predictive(right.drug_p_winner).atLeast(successes);
export const more_than_15_under_mixture = () => predictive(0.05).survival(successes);

const drawsOf = (belief: ContinuousDistribution) => ({ theta: tabulate(belief) });
const afterTrial = (winnerWeight: number) =>
  updateBetaMixture(mixture([prior, winner], [1 - winnerWeight, winnerWeight]), trial).posterior;
const withPriorWeights = () => mixture(afterTrial(0.05).components, [0.95, 0.05]);

export const draws_ignore_trial = () => drawsOf(prior);
export const draws_ignore_prior = () => drawsOf(beta(successes + 1, failures + 1));
export const draws_count_trials_as_failures = () => drawsOf(beta(posterior.a, prior.b + patients));
export const draws_swap_outcomes = () => drawsOf(beta(prior.a + failures, prior.b + successes));
export const draws_swap_prior_parameters = () => drawsOf(beta(prior.b + successes, prior.a + failures));

export const sampled_variance_for_sd = () => ({ ...right.drug_sampled_summary(), sd: posterior.variance });
export const sampled_quartiles = () => ({
  ...right.drug_sampled_summary(),
  ...equalTailedInterval(posterior, 0.5),
});
export const sampled_share_below = below_for_above;
export const error_not_rooted = "p * (1 - p) / E";
export const error_of_a_count = "sqrt(E * p * (1 - p))";

type TailFromDraws = typeof right.predictive_tail_from_draws;

export const draws_averaged_first: TailFromDraws = (theta, n, k) => binomial(n, mean(theta)).atLeast(k);
export const draws_end_point_left_out: TailFromDraws = (theta, n, k) =>
  right.predictive_tail_from_draws(theta, n, k + 1);

export const sampled_from_posterior = posterior_for_prior;
export const draws_miss_winners = () => drawsOf(posterior);
export const draws_only_winners = () => drawsOf(withPriorWeights().components[1]);
export const draws_keep_prior_weights = () => drawsOf(withPriorWeights());
export const draws_weight_evenly = () => drawsOf(afterTrial(0.5));
export const sampled_prior_weights_kept = prior_weights_kept;
export const predicted_with_prior_weights = () => betaMixturePredictive(withPriorWeights(), 40).atLeast(25);
export const sampled_from_mixture_posterior = () =>
  betaMixturePredictive(afterTrial(0.05), patients).atLeast(successes);
export const sampled_prior_sd = () => ({ ...right.drug_sampled_summary(), sd: prior.sd });
export const sampled_more_than_15 = more_than_15;
export const sampled_mixture_more_than_15 = more_than_15_under_mixture;
export const predicted_more_than_25 = () => betaMixturePredictive(afterTrial(0.05), 40).survival(25);

type Model = typeof right.drug_model;
export const model_without_prior: Model = (n, y, _a, _b, theta) => right.drug_model(n, y, 1, 1, theta);
export const model_without_trial: Model = (_n, _y, a, b, theta) => right.drug_model(0, 0, a, b, theta);
export const model_with_n_failures: Model = (n, y, a, b, theta) => right.drug_model(n + y, y, a, b, theta);
export const model_exponents_too_high: Model = (n, y, a, b, theta) =>
  right.drug_model(n, y, a + 1, b + 1, theta);
