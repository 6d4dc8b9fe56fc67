import { sum, type Vector } from "bayes-grader/reference";
import {
  die_posterior_sds,
  type dirichlet_posterior_mean,
  dirichlet_posterior_parameters,
  throws,
} from "./solution.ts";

type FromCounts = typeof dirichlet_posterior_mean;

/** Unlike `normalise`, this divides by any total, as a student's code would. */
const shares = (values: Vector): Vector => values.map((value) => value / sum(values));

export const exponents_for_parameters: FromCounts = (alpha, counts) =>
  dirichlet_posterior_parameters(alpha, counts).map((a) => a - 1);
export const alpha_ignored: FromCounts = (_, counts) => counts.map((x) => x + 1);

export const mode_for_estimate = "(alpha + x - 1) / (S + N - m)";
export const maximum_likelihood = "x / N";
export const uniform_prior_assumed = "(x + 1) / (N + m)";

export const mode_for_mean: FromCounts = (alpha, counts) => shares(exponents_for_parameters(alpha, counts));
export const observed_frequencies: FromCounts = (_, counts) => shares(counts);
export const mean_ignores_alpha: FromCounts = (alpha, counts) => shares(alpha_ignored(alpha, counts));

export const frequencies_for_means = shares(throws);
export const two_outcome_rule = throws.map((x) => (x + 1) / 62);

export const variance_for_sd = die_posterior_sds.map((sd) => sd ** 2);
export const standard_errors = frequencies_for_means.map((p) => Math.sqrt((p * (1 - p)) / 60));
