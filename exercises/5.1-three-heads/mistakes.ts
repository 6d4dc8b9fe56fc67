import {
  equalTailedInterval,
  normal,
  oddsFromProbability,
  posteriorProbability,
} from "bayes-grader/reference";
import {
  afterRun,
  heads_to_doubt_bank_coin,
  p_fair_after_run,
  shortestRun,
  summary,
  three_heads_central_interval,
  three_heads_evidences,
  three_heads_p_fair,
  three_heads_shortest_interval,
} from "./solution.ts";

type PFair = typeof p_fair_after_run;

const posterior = afterRun(3);
const { fair, biased } = three_heads_evidences;

export const likelihood_for_posterior = "b^n";
export const one_head_short = "n * b^(n - 1)";
export const counts_tails = "(n + 1) * (1 - b)^n";

export const variance_for_sd = { ...summary(posterior), sd: posterior.variance };
export const summary_one_head_short = summary(afterRun(2));
export const shortest_for_central = three_heads_shortest_interval;
export const five_percent_each_side = equalTailedInterval(posterior, 0.9);
export const normal_approximation = equalTailedInterval(normal(posterior.mean, posterior.sd), 0.95);
export const central_for_shortest = three_heads_central_interval;
export const lower_tail = posterior.cdf(0.5);
export const one_minus_p_value = 1 - fair;

export const origin_ignored: PFair = (n) => p_fair_after_run(n, 0.5);
export const biased_at_best_fit: PFair = (n, priorFair) => posteriorProbability(-n * Math.LN2, priorFair);
export const returns_p_biased: PFair = (n, priorFair) => 1 - p_fair_after_run(n, priorFair);

export const best_fit_for_evidence = { fair, biased: 1 };
export const model_prior_included = { fair: fair / 2, biased: biased / 2 };
export const odds_for_probability = oddsFromProbability(three_heads_p_fair);
export const likelihood_for_probability = fair;
export const rival_is_two_headed = biased_at_best_fit(3, 0.5);
export const biased_model_only = posterior.mean;
export const prior_weights_kept = (0.5 + posterior.mean) / 2;
export const run_against_two_headed = shortestRun(biased_at_best_fit);
export const run_one_short = heads_to_doubt_bank_coin() - 1;
