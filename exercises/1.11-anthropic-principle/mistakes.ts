import {
  anthropic_log10_bayes_factor,
  lambda_break_even_sd,
  log10Factor,
  OBSERVED,
  VACUUM_WIDTH,
  vacuum_log10_bayes_factor,
} from "./solution.ts";

type BreakEven = typeof lambda_break_even_sd;

export const range_not_scaled = log10Factor(1e120);
export const natural_log = vacuum_log10_bayes_factor * Math.LN10;
export const sign_reversed = -vacuum_log10_bayes_factor;

export const normalising_constant_dropped: BreakEven = (mean, width) =>
  mean / Math.sqrt(2 * Math.log(width / mean));
export const returns_sigmas: BreakEven = (mean, width) => mean / lambda_break_even_sd(mean, width);

export const sigmas_for_sd = (): number => returns_sigmas(OBSERVED, VACUUM_WIDTH);

export const cut_at_1000 = log10Factor(1000);
export const cut_scaled = log10Factor(100 * OBSERVED);
export const anthropic_sign_reversed = -anthropic_log10_bayes_factor;
