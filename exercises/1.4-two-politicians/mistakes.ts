import { probabilityAfterTestimony } from "bayes-grader/reference";
import { p_statement_true_after_a } from "./solution.ts";

export const not_normalised_after_a = (1 / 2) * (4 / 5);
export const a_ignored = 1 / 2;

export const both_truthful_only = (4 / 5) * (1 / 4);
export const lying_rate_as_truthfulness = probabilityAfterTestimony(1 / 2, [4 / 5, 3 / 4]);
export const b_ignored = p_statement_true_after_a;

export const prior_omitted = "a * b / (a * b + (1 - a) * (1 - b))";
export const at_least_one_liar = "p * a * b / (p * a * b + (1 - p) * (1 - a * b))";
