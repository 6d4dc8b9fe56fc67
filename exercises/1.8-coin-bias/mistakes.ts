import { binomial, equalTailedInterval, fairCoinPValues, logChoose, normal } from "bayes-grader/reference";
import {
  bayesFactorUnder,
  coin_bayes_factor_by_prior,
  coin_bias_bayes_factor,
  coin_heads_favouring_fair,
  coin_largest_bayes_factor,
  coin_log_bayes_factor,
  coin_p_value,
  p_coin_fair,
  SHAPES,
  TOSSES,
} from "./solution.ts";

type LogFactor = typeof coin_log_bayes_factor;
type Counts = typeof coin_heads_favouring_fair;

const fair = binomial(TOSSES.trials, 0.5);

export const fair_over_biased = 1 / coin_bias_bayes_factor;
export const best_fit_for_evidence = coin_largest_bayes_factor;
export const log_for_factor = Math.log(coin_bias_bayes_factor);

export const probability_of_biased = 1 - p_coin_fair;
export const p_value_for_posterior = coin_p_value;

export const log_fair_over_biased: LogFactor = (n, heads) => -coin_log_bayes_factor(n, heads);
export const base_ten: LogFactor = (n, heads) => coin_log_bayes_factor(n, heads) / Math.LN10;
export const coefficient_in_one_model: LogFactor = (n, heads) =>
  coin_log_bayes_factor(n, heads) + logChoose(n, heads);

export const first_counts_outside: Counts = () => {
  const { fewest, most } = coin_heads_favouring_fair();
  return { fewest: fewest - 1, most: most + 1 };
};
export const acceptance_region: Counts = () => {
  const { lower, upper } = equalTailedInterval(fair, 0.95);
  return { fewest: lower, most: upper };
};

export const two_sided = fairCoinPValues(TOSSES).twoSided;
export const observed_count_excluded = fair.survival(TOSSES.successes);
export const normal_approximation = normal(fair.mean, fair.sd).survival(TOSSES.successes);

export const by_prior_inverted = coin_bayes_factor_by_prior.map((factor) => 1 / factor);
export const by_prior_shapes_too_large = SHAPES.map((shape) => bayesFactorUnder(shape + 1));

export const inverse_p_value = 1 / coin_p_value;
export const largest_as_log = Math.log(coin_largest_bayes_factor);
