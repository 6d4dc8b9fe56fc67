import { mean, mixtureWeightPosterior, standardNormalCdf } from "bayes-grader/reference";
import {
  BY_HEAD_COUNT,
  jointTable,
  logPosteriorWith,
  marginalTables,
  meanAndSd,
  posteriorWith,
  uk,
  withUnknownVariance,
} from "./model.ts";

const posterior = posteriorWith(BY_HEAD_COUNT);

export const soil_uk_prior = meanAndSd(uk);
export const soil_prior_reason = "c";
export const soil_uk_posterior = meanAndSd(posterior.components[0]);

export const soil_us_component = meanAndSd(posterior.components[1]);
export const soil_uk_weight = posterior.weights[0];
export const soil_posterior_density = (mu: number): number => posterior.pdf(mu);

export function soil_draws() {
  const both = withUnknownVariance();
  return { ...marginalTables(both), joint: jointTable(both) };
}

export function soil_mu_summary() {
  const mu = withUnknownVariance().mean;
  return {
    mean: mu.mean,
    lower_quartile: mu.quantile(0.25),
    median: mu.quantile(0.5),
    upper_quartile: mu.quantile(0.75),
  };
}

export const soil_p_mu_below_1 = (): number => withUnknownVariance().mean.cdf(1);

export const any_negative_from_draws = (mu: number[], sigma: number[], k: number): number =>
  1 - mean(mu.map((draw, i) => standardNormalCdf(draw / sigma[i]) ** k));

export const soil_p_any_negative = (): number => 1 - withUnknownVariance().probabilityAllExceed(0, 5);

// The prior is linear in w, so integrating it out leaves the mixture with w = 1/2.
const overWeights = posteriorWith(1 / 2);
const weight = mixtureWeightPosterior(overWeights.weights[0]);

export const soil_joint_density = (mu: number, w: number): number => weight.pdf(w) * posteriorWith(w).pdf(mu);
export const soil_weight_marginal = {
  density_at_0: weight.pdf(0),
  density_at_1: weight.pdf(1),
  mean: weight.mean,
};
export const soil_mu_marginal = meanAndSd(overWeights);
export const soil_weight_lesson = "b";

export const soil_model = logPosteriorWith();
