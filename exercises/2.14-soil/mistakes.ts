import {
  dot,
  gamma,
  logBayesFactorOfTwoMeans,
  mean,
  mixture,
  mixtureWeightPosterior,
  normal,
  posteriorProbability,
  standardNormalCdf,
  tabulate,
  tabulatePower,
  updateNormalMean,
} from "bayes-grader/reference";
import {
  BY_HEAD_COUNT,
  logLikelihood,
  logPosteriorWith,
  marginalTables,
  meanAndSd,
  posteriorWith,
  priorWith,
  sample,
  uk,
  us,
  withUnknownVariance,
} from "./model.ts";
import * as right from "./solution.ts";

const withVariance = ({ mean, sd }: { mean: number; sd: number }) => ({ mean, sd: sd ** 2 });

export const range_as_one_sd = { mean: uk.mean, sd: 2 * uk.sd };
export const prior_variance_given = withVariance(uk);

export const posterior_variance_given = withVariance(right.soil_uk_posterior);
export const thirty_as_sd = meanAndSd(updateNormalMean(uk, { ...sample, sigma: 30 }).posterior);
export const one_measurement = meanAndSd(updateNormalMean(uk, { ...sample, n: 1 }).posterior);

export const us_prior_not_updated = meanAndSd(us);
export const us_variance_given = withVariance(right.soil_us_component);

const even = posteriorWith(1 / 2);

export const weight_not_updated = BY_HEAD_COUNT;
export const panels_weighted_equally = even.weights[0];
export const prior_spread_left_out = posteriorProbability(
  logBayesFactorOfTwoMeans(uk.mean, us.mean, sample),
  BY_HEAD_COUNT,
);

export const prior_weights_kept = (mu: number): number =>
  mixture(even.components, priorWith(BY_HEAD_COUNT).weights).pdf(mu);
export const prior_density_returned = (mu: number): number => priorWith(BY_HEAD_COUNT).pdf(mu);

const savingPower = (power: number) => () => {
  const { mean, precision } = withUnknownVariance();
  return { mu: tabulate(mean), tau: tabulatePower(precision, power) };
};

export const uk_prior_alone = () => marginalTables(withUnknownVariance(priorWith(1)));
export const equal_prior_weights = () => marginalTables(withUnknownVariance(priorWith(1 / 2)));
export const sd_saved_for_precision = savingPower(-1 / 2);
export const variance_saved_for_precision = savingPower(-1);
export const gamma_scale_for_rate = () => marginalTables(withUnknownVariance(undefined, gamma(0.1, 10)));

export function priors_averaged() {
  const { mean, weights } = priorWith(BY_HEAD_COUNT);
  const average = normal(mean, Math.hypot(weights[0] * uk.sd, weights[1] * us.sd));
  return marginalTables(withUnknownVariance(mixture([average], [1])));
}

export function interval_for_quartiles() {
  const { quantile } = withUnknownVariance().mean;
  return { ...right.soil_mu_summary(), lower_quartile: quantile(0.025), upper_quartile: quantile(0.975) };
}

export function summary_without_us_panel() {
  const { mean, quantile } = withUnknownVariance(priorWith(1)).mean;
  return { mean, lower_quartile: quantile(0.25), median: quantile(0.5), upper_quartile: quantile(0.75) };
}

export const above_for_below = (): number => 1 - right.soil_p_mu_below_1();

type FromDraws = typeof right.any_negative_from_draws;

export const means_plugged_in: FromDraws = (mu, sigma, k) =>
  right.any_negative_from_draws([mean(mu)], [mean(sigma)], k);
export const averaged_too_early: FromDraws = (mu, sigma, k) =>
  1 - (1 - right.any_negative_from_draws(mu, sigma, 1)) ** k;
export const all_negative: FromDraws = (mu, sigma, k) =>
  mean(mu.map((draw, i) => standardNormalCdf(-draw / sigma[i]) ** k));

export const none_negative = (): number => 1 - right.soil_p_any_negative();
export const one_further_measurement = (): number => 1 - withUnknownVariance().probabilityAllExceed(0, 1);
export const negative_without_us_panel = (): number =>
  1 - withUnknownVariance(priorWith(1)).probabilityAllExceed(0, 5);

type Joint = typeof right.soil_joint_density;

export const normalised_for_each_w: Joint = (mu, w) => posteriorWith(w).pdf(mu);
export const marginals_multiplied: Joint = (mu, w) =>
  even.pdf(mu) * mixtureWeightPosterior(even.weights[0]).pdf(w);
export const weight_of_us_prior: Joint = (mu, w) => right.soil_joint_density(mu, 1 - w);

const marginal = right.soil_weight_marginal;

export const weight_still_flat = { density_at_0: 1, density_at_1: 1, mean: 1 / 2 };
export const weight_mirrored = {
  density_at_0: marginal.density_at_1,
  density_at_1: marginal.density_at_0,
  mean: 1 - marginal.mean,
};

export const weight_of_part_b = meanAndSd(posteriorWith(BY_HEAD_COUNT));
export const spread_between_left_out = {
  mean: even.mean,
  sd: Math.sqrt(
    dot(
      even.weights,
      even.components.map(({ variance }) => variance),
    ),
  ),
};

type Model = typeof right.soil_model;
export const model_without_us_panel = logPosteriorWith(uk);
export const model_with_equal_weights = logPosteriorWith(priorWith(0.5));
export const model_multiplies_panels = logPosteriorWith({ logPdf: (mu) => uk.logPdf(mu) + us.logPdf(mu) });
export const model_scale_for_rate = logPosteriorWith(undefined, gamma(0.1, 10));
export const model_tau_as_sd: Model = (_N, y, mu, tau) =>
  right.soil_model(0, [], mu, tau) + logLikelihood(y, mu, tau);
export const model_without_priors: Model = (_N, y, mu, tau) => logLikelihood(y, mu, tau ** -0.5);
