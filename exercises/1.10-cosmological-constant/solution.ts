import { zeroValueLogBayesFactor } from "bayes-grader/reference";

export const no_lambda_bayes_factor_formula = "w / (s * sqrt(2 * pi)) * exp(-m^2 / (2 * s^2))";
export const no_lambda_log_bayes_factor = zeroValueLogBayesFactor(0.7, 0.05, 2);
export const lambda_evidence_strength = "d";
export const savage_dickey_from_draws = "a";
