import {
  dot,
  JEFFREYS_THRESHOLDS,
  jeffreysGrade,
  logit,
  maximum,
  normalise,
  probabilityFromOdds,
  sum,
} from "bayes-grader/reference";
import {
  compare_two_evidences,
  discrete_log_evidence,
  jeffreys_threshold_odds,
  MEASURED,
  three_sigma_log_b,
  underM0,
} from "./solution.ts";

type Evidence = typeof discrete_log_evidence;
type Comparison = typeof compare_two_evidences;

export const best_fit_only: Evidence = (logs) => maximum(logs);
export const weights_not_normalised: Evidence = (logs, weights) =>
  discrete_log_evidence(logs, weights) + Math.log(sum(weights));
export const logs_averaged: Evidence = (logs, weights) => dot(logs, normalise(weights));
export const likelihoods_underflow: Evidence = (logs, weights) =>
  Math.log(dot(logs.map(Math.exp), normalise(weights)));

export const m0_over_m1: Comparison = (log0, log1, prior1) => ({
  ...compare_two_evidences(log0, log1, prior1),
  log_b: log0 - log1,
});
export const model_prior_ignored: Comparison = (log0, log1) => compare_two_evidences(log0, log1, 0.5);
export const prior_inside_bayes_factor: Comparison = (log0, log1, prior1) =>
  compare_two_evidences(log0, log1 + logit(prior1), 0.5);

export const odds_from_table = [3, 12, 150];
export const base_ten_odds = JEFFREYS_THRESHOLDS.map((threshold) => 10 ** threshold);
export const probabilities_from_rounded_odds = odds_from_table.map(probabilityFromOdds);
export const one_minus_inverse_odds = jeffreys_threshold_odds.map((odds) => 1 - 1 / odds);

export const sign_not_dropped = (logB: number): number => jeffreysGrade(Math.max(logB, 0));
export const thresholds_on_b = (logB: number): number => jeffreysGrade(Math.exp(Math.abs(logB)));
export const rounded_odds_as_thresholds = (logB: number): number =>
  odds_from_table.filter((odds) => Math.exp(Math.abs(logB)) >= odds).length;

export const three_sigma_reversed = -three_sigma_log_b;
export const best_fit_ratio = underM0.logPdf(0) - underM0.logPdf(MEASURED);
export const three_sigma_base_ten = three_sigma_log_b / Math.LN10;
