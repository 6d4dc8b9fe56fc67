import { no_lambda_bayes_factor_formula, no_lambda_log_bayes_factor } from "./solution.ts";

export const ratio_inverted = `1 / (${no_lambda_bayes_factor_formula})`;
export const width_for_density = `(${no_lambda_bayes_factor_formula}) / w^2`;
export const posterior_not_normalised = "w * exp(-m^2 / (2 * s^2))";

export const sign_reversed = -no_lambda_log_bayes_factor;
export const base_ten = no_lambda_log_bayes_factor / Math.LN10;
export const prior_density_omitted = no_lambda_log_bayes_factor - Math.LN2;
export const doubled_at_the_edge = no_lambda_log_bayes_factor + Math.LN2;
export const misfit_only = -((0.7 / 0.05) ** 2) / 2;
