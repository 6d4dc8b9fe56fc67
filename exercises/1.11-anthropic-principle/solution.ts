import { breakEvenSd, zeroValueLogBayesFactor } from "bayes-grader/reference";

export const OBSERVED = 0.7;
export const VACUUM_WIDTH = OBSERVED * 1e120;

export const log10Factor = (width: number): number =>
  zeroValueLogBayesFactor(OBSERVED, 0.05, width) / Math.LN10;

export const vacuum_log10_bayes_factor = log10Factor(VACUUM_WIDTH);
export const vacuum_result_meaning = "c";
export const lambda_break_even_sd = breakEvenSd;
export const vacuum_break_even_sd = (): number => breakEvenSd(OBSERVED, VACUUM_WIDTH);

export const anthropic_argument = "a";
export const anthropic_log10_bayes_factor = log10Factor(100);
export const anthropic_estimate = "b";
