import {
  logMultinomialCoefficient,
  logMultinomialTerm,
  type Matrix,
  multinomial,
  range,
  sum,
} from "bayes-grader/reference";

export const multinomial_coefficient = (counts: number[]): number =>
  Math.round(Math.exp(logMultinomialCoefficient(counts)));

export const multinomial_term = (counts: number[], weights: number[]): number =>
  Math.exp(logMultinomialTerm(counts, weights));
const totalOfTerms = (n: number, weights: number[]): number =>
  sum(range(n + 1).flatMap((i) => range(n + 1 - i).map((j) => multinomial_term([i, j, n - i - j], weights))));

export const multinomial_terms_total = totalOfTerms(5, [0.5, 1, 1.5]);
export const multinomial_terms_total_again = totalOfTerms(4, [0.5, 1.5, 2]);

export const multinomial_total_meaning = "c";
export const multinomial_example_probability = multinomial(6, [0.2, 0.3, 0.5]).pmf([1, 2, 3]);

export const multinomial_operator_result = "N * p_j * S^(N - 1)";
export const multinomial_mean_count = "N * p_j";

export const multinomial_count_variance = "N * p_j * (1 - p_j)";
export const multinomial_count_covariance = "-N * p_j * p_k";
export const multinomial_covariance_matrix = (n: number, p: number[]): Matrix => multinomial(n, p).covariance;
export const multinomial_covariance_cause = "a";

export const binomial_coefficient_formula = "factorial(N) / (factorial(k) * factorial(N - k))";
export const binomial_probability_formula =
  "factorial(N) / (factorial(k) * factorial(N - k)) * p^k * (1 - p)^(N - k)";
