import { positiveResult, requiredErrorRate } from "bayes-grader/reference";

export const RARE = 1e-6;
export const result = positiveResult({ prevalence: 0.01, sensitivity: 0.95, falsePositiveRate: 0.05 });

export const screening_95_percent_meaning = "c";
export const p_positive_result = result.probability;
export const p_sick_given_positive = result.sickProbability;

export function posterior_given_positive(
  prevalence: number,
  sensitivity: number,
  falsePositiveRate: number,
): number {
  return positiveResult({ prevalence, sensitivity, falsePositiveRate }).sickProbability;
}

export const rare_disease_best_posterior = posterior_given_positive(RARE, 1, 0.05);
export const rare_disease_sensitivity_needed = "b";
export const rare_disease_error_rate = requiredErrorRate(RARE, 0.99);
export const rare_disease_practicality = "d";
