import { conditionOnRows, mean, rowMarginal, transpose } from "bayes-grader/reference";
import type { joint_table_conditional, joint_table_marginal } from "./solution.ts";

export const sums_out_x: typeof joint_table_marginal = (joint) => rowMarginal(transpose(joint));
export const averages_the_row: typeof joint_table_marginal = (joint) => joint.map(mean);

export const conditions_on_y: typeof joint_table_conditional = (joint) =>
  transpose(conditionOnRows(transpose(joint)));
export const joint_for_conditional_in_table_conditional: typeof joint_table_conditional = (joint) => joint;

export const divides_by_marginal_of_y = "(x + y) / (y + 1/2)";
export const not_normalised = "x + y";

export const transposed_conditional_in_given_beard = 0.1;
export const joint_for_conditional_in_given_beard = 0.05;

export const true_positives_only = 0.8 * 0.01;
export const false_positives_from_everyone_in_test_positive = 0.8 * 0.01 + 0.1;

export const transposed_conditional_in_p_allergic = 0.8;
export const ignores_prevalence_in_p_allergic = 0.8 / (0.8 + 0.1);
export const odds_for_probability = 0.008 / 0.099;

export const false_positive_rate = 0.1;
export const prior_unchanged = 0.99;

export const ignores_prevalence_in_posterior_formula = "s / (s + f)";
export const false_positives_from_everyone_in_posterior_formula = "s * q / (s * q + f)";
