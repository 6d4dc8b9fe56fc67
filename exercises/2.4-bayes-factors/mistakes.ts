import { logBayesFactorOfPointNull, normal } from "bayes-grader/reference";
import {
  bayes_factor_01,
  free_mean_bayes_factor,
  log_bayes_factor_01,
  p_null_given_average,
  sample,
  widening_prior_bayes_factors,
} from "./solution.ts";

export const factor_upside_down = "p0 / (p0 + (1 - p0) * B)";
export const odds_for_probability = "B * p0 / (1 - p0)";
export const equal_priors_assumed = "B / (1 + B)";

type LogFactor = typeof log_bayes_factor_01;

export const sign_reversed: LogFactor = (...args) => -log_bayes_factor_01(...args);
export const logarithm_not_taken: LogFactor = (...args) => Math.exp(log_bayes_factor_01(...args));
export const base_ten_logarithm: LogFactor = (...args) => log_bayes_factor_01(...args) / Math.LN10;
export const sample_size_ignored: LogFactor = (mu0, mu1, sigma, _, xbar) =>
  log_bayes_factor_01(mu0, mu1, sigma, 1, xbar);
export const sd_for_variance: LogFactor = (mu0, mu1, sigma, n, xbar) =>
  log_bayes_factor_01(mu0, mu1, Math.sqrt(sigma), n, xbar);
export const half_left_out: LogFactor = (...args) => 2 * log_bayes_factor_01(...args);

export const inverse_bayes_factor = 1 / bayes_factor_01;
export const logarithm_for_factor = Math.log(bayes_factor_01);
export const average_as_one_observation = Math.exp(log_bayes_factor_01(0, 1, sample.sigma, 1, sample.xbar));
export const probability_for_factor = p_null_given_average;

export const factor_for_probability = bayes_factor_01;
export const probability_of_alternative = 1 - p_null_given_average;

const nullExponent = "n * (xbar - mu0)^2 / (2 * sigma^2)";
export const prior_centred_on_null = `sqrt(1 + n * tau^2 / sigma^2) * exp(-${nullExponent} / (1 + sigma^2 / (n * tau^2)))`;
export const normalisation_left_out = `exp(n * xbar^2 / (2 * (sigma^2 + n * tau^2)) - ${nullExponent})`;
export const inverse_formula = `1 / (${free_mean_bayes_factor})`;
export const sampling_error_left_out = `sqrt(n) * tau / sigma * exp(xbar^2 / (2 * tau^2) - ${nullExponent})`;

export const variance_for_sd = [0.1, 1, 100, 1e6].map((tau) =>
  Math.exp(logBayesFactorOfPointNull(0, normal(0, tau), sample)),
);
export const inverse_factors = widening_prior_bayes_factors.map((factor) => 1 / factor);
