import { diagonalMatrix, inverse, logDeterminant, type Matrix, quadraticForm } from "bayes-grader/reference";
import {
  chi_squared,
  correlated_log_likelihood,
  EXAMPLE,
  three_point_chi_squared,
  three_point_log_likelihood,
} from "./solution.ts";

type Score = typeof chi_squared;

const LOG_TWO_PI = Math.log(2 * Math.PI);

const diagonalOf = (matrix: Matrix): Matrix => diagonalMatrix(matrix.map((row, i) => row[i]));

const weightedBy =
  (weights: (covariance: Matrix) => Matrix): Score =>
  (data, model, covariance) =>
    quadraticForm(
      weights(covariance),
      model.map((f, i) => f - data[i]),
    );

export const correlations_ignored = weightedBy((c) => inverse(diagonalOf(c)));
export const entrywise_inverse: Score = (data, model, covariance) =>
  covariance
    .flatMap((row, i) => row.map((entry, j) => ((model[i] - data[i]) * (model[j] - data[j])) / entry))
    .reduce((total, term) => total + term);
export const covariance_not_inverted = weightedBy((c) => c);
export const diagonal_of_inverse = weightedBy((c) => diagonalOf(inverse(c)));
export const half_included: Score = (...args) => chi_squared(...args) / 2;

export const cross_term_sign = "(r1^2 / s1^2 + 2 * rho * r1 * r2 / (s1 * s2) + r2^2 / s2^2) / (1 - rho^2)";
export const cross_term_once = "(r1^2 / s1^2 - rho * r1 * r2 / (s1 * s2) + r2^2 / s2^2) / (1 - rho^2)";
export const determinant_factor_lost = "r1^2 / s1^2 - 2 * rho * r1 * r2 / (s1 * s2) + r2^2 / s2^2";

export const not_normalised: Score = (...args) => -chi_squared(...args) / 2;
export const two_pi_omitted: Score = (...args) => not_normalised(...args) - logDeterminant(args[2]) / 2;
export const two_pi_once: Score = (...args) => two_pi_omitted(...args) - LOG_TWO_PI / 2;
export const determinant_of_diagonal: Score = (...args) =>
  correlated_log_likelihood(...args) + (logDeterminant(args[2]) - logDeterminant(diagonalOf(args[2]))) / 2;

export const example_uncorrelated = correlations_ignored(...EXAMPLE);
export const example_sds_on_diagonal = weightedBy((c) =>
  inverse(c.map((row, i) => row.with(i, Math.sqrt(row[i])))),
)(...EXAMPLE);
export const score_without_half = Math.exp(-three_point_chi_squared);
export const score_normalised = Math.exp(three_point_log_likelihood);
export const example_not_normalised = not_normalised(...EXAMPLE);
export const example_without_two_pi = two_pi_omitted(...EXAMPLE);
