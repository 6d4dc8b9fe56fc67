import { normal } from "bayes-grader/reference";
import { flat_prior_evidence, occam_bayes_factors } from "./solution.ts";

export const priors_ignored = "k";
export const probability_for_odds = "k * p1 / (k * p1 + p2)";
export const priors_inverted = "k * p2 / p1";

export const prior_not_normalised: typeof flat_prior_evidence = (x, sigma, lower, upper) =>
  flat_prior_evidence(x, sigma, lower, upper) * (upper - lower);
export const range_assumed_wide_in_prior_evidence: typeof flat_prior_evidence = (_x, _sigma, lower, upper) =>
  1 / (upper - lower);
export const maximum_likelihood: typeof flat_prior_evidence = (x, sigma, lower, upper) =>
  normal(Math.min(Math.max(x, lower), upper), sigma).pdf(x);

export const inverted_in_bayes_factors = occam_bayes_factors.map((k) => 1 / k);
export const half_width = occam_bayes_factors.map((k) => 2 * k);
export const range_assumed_wide_in_bayes_factors = [6, 60].map((width) => 1 / width / normal(0, 1).pdf(2.5));

export const half_forgotten = Math.exp(2.5 ** 2);
export const logarithm_in_likelihood_ratio = 2.5 ** 2 / 2;
