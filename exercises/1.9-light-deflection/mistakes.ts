import { logSumExp } from "bayes-grader/reference";
import {
  CROMMELIN,
  crommelin_log_bayes_factor,
  deflection_log_bayes_factor,
  EDDINGTON,
  eddington_bayes_factor,
  logFactor,
} from "./solution.ts";

export const newton_over_einstein = `-(${deflection_log_bayes_factor})`;
export const half_omitted = `2 * (${deflection_log_bayes_factor})`;

export const eddington_inverted = 1 / eddington_bayes_factor;
export const error_divided_by_stars = Math.exp(logFactor({ ...EDDINGTON, n: 5 }));
export const prediction_of_1_75 = Math.exp(logFactor(EDDINGTON, 1.75));

export const crommelin_base_ten = crommelin_log_bayes_factor / Math.LN10;
export const einstein_misfit_ignored = ((CROMMELIN.xbar - 0.87) / CROMMELIN.sigma) ** 2 / 2;

export const factors_added = logSumExp([logFactor(EDDINGTON), logFactor(CROMMELIN)]);
export const plain_average = logFactor({
  xbar: (EDDINGTON.xbar + CROMMELIN.xbar) / 2,
  sigma: Math.hypot(EDDINGTON.sigma, CROMMELIN.sigma) / 2,
  n: 1,
});
