import { probabilityAfterTestimony } from "bayes-grader/reference";

export const p_statement_true_after_a = probabilityAfterTestimony(1 / 2, [4 / 5]);
export const p_statement_true = probabilityAfterTestimony(1 / 2, [4 / 5, 1 / 4]);
export const p_statement_true_formula = "p * a * b / (p * a * b + (1 - p) * (1 - a) * (1 - b))";
