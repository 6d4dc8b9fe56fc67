import { diagonalMatrix, logChoose, logFactorial, multinomial, normalise, sum } from "bayes-grader/reference";
import { multinomial_coefficient, type multinomial_covariance_matrix, multinomial_term } from "./solution.ts";

export const all_orderings_in_multinomial_coefficient: typeof multinomial_coefficient = (counts) =>
  Math.exp(logFactorial(sum(counts)));
export const all_sequences: typeof multinomial_coefficient = (counts) => counts.length ** sum(counts);
export const first_count_only: typeof multinomial_coefficient = (counts) =>
  Math.exp(logChoose(sum(counts), counts[0]));

export const one_sequence_in_multinomial_term: typeof multinomial_term = (counts, weights) =>
  multinomial_term(counts, weights) / multinomial_coefficient(counts);
export const weights_normalised: typeof multinomial_term = (counts, weights) =>
  multinomial_term(counts, normalise(weights));

export const assumes_probabilities = 1;
export const cross_terms_dropped = 0.5 ** 5 + 1 + 1.5 ** 5;
export const sequences_counted = 3 ** 4;
export const power_and_base_swapped = 4 ** 3;

export const one_sequence_in_example_probability = 0.2 * 0.3 ** 2 * 0.5 ** 3;
export const all_orderings_in_example_probability = 720 * 0.2 * 0.3 ** 2 * 0.5 ** 3;

export const derivative_only = "N * S^(N - 1)";
export const power_unchanged = "N * p_j * S^N";

export const share_for_count = "p_j";
export const exponent_for_factor = "(N - 1) * p_j";

export const second_moment = "N * (N - 1) * p_j^2 + N * p_j";
export const product_rule_forgotten = "-N * p_j^2";
export const standard_deviation = "sqrt(N * p_j * (1 - p_j))";

export const wrong_sign_in_count_covariance = "N * p_j * p_k";
export const product_moment = "N * (N - 1) * p_j * p_k";
export const independent_counts_in_count_covariance = "0";

export const independent_counts_in_covariance_matrix: typeof multinomial_covariance_matrix = (n, p) =>
  diagonalMatrix(p.map((pi) => n * pi * (1 - pi)));
export const wrong_sign_in_covariance_matrix: typeof multinomial_covariance_matrix = (n, p) =>
  multinomial(n, p).covariance.map((row) => row.map(Math.abs));
export const one_trial: typeof multinomial_covariance_matrix = (_n, p) => multinomial(1, p).covariance;

export const ordered_choices = "factorial(N) / factorial(N - k)";
export const second_count_forgotten = "factorial(N) / factorial(k)";

export const one_sequence_in_probability_formula = "p^k * (1 - p)^(N - k)";
export const other_outcome_forgotten = "factorial(N) / (factorial(k) * factorial(N - k)) * p^k";
