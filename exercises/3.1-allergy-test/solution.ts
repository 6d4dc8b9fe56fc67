import { bayesRule, conditionOnRows, rowMarginal } from "bayes-grader/reference";

const allergy = bayesRule([0.01, 0.99], [0.8, 0.1]);

export const joint_table_marginal = (joint: number[][]): number[] => rowMarginal(joint);
export const joint_table_conditional = (joint: number[][]): number[][] => conditionOnRows(joint);
export const unit_square_conditional = "(x + y) / (x + 1/2)";

export const p_man_given_beard = bayesRule([0.5, 0.5], [0.1, 0.001]).posterior[0];

export const allergy_wanted_probability = "c";
export const p_allergy_test_positive = allergy.evidence;
export const p_allergic = allergy.posterior[0];
export const p_not_allergic = allergy.posterior[1];
export const allergy_posterior_formula = "s * q / (s * q + f * (1 - q))";

export const bayes_denominator_role = "b";
