import { oddsFromProbability, probabilityFromOdds, requiredErrorRate } from "bayes-grader/reference";
import { posterior_given_positive, RARE, rare_disease_error_rate, result } from "./solution.ts";

type Posterior = typeof posterior_given_positive;

export const true_positives_only = 0.95 * 0.01;
export const everyone_can_be_a_false_positive = true_positives_only + 0.05;

export const conditional_reversed = 0.95;
export const joint_for_conditional = true_positives_only;
export const odds_for_probability = oddsFromProbability(result.sickProbability);

export const prevalence_ignored: Posterior = (_, sensitivity, rate) =>
  posterior_given_positive(0.5, sensitivity, rate);
export const rate_read_as_specificity: Posterior = (prevalence, sensitivity, rate) =>
  posterior_given_positive(prevalence, sensitivity, 1 - rate);
export const healthy_share_omitted: Posterior = (prevalence, sensitivity, rate) =>
  probabilityFromOdds((prevalence * sensitivity) / rate);

export const perfect_test_is_certain = 1;
export const old_sensitivity_kept = posterior_given_positive(RARE, 0.95, 0.05);

export const reliability_for_error_rate = 1 - rare_disease_error_rate;
export const even_odds_target = requiredErrorRate(RARE, 0.5);
export const target_odds_rounded = requiredErrorRate(RARE, probabilityFromOdds(100));
