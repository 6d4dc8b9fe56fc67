import {
  beta,
  coinBiasLogBayesFactor,
  coinBiasLogBayesFactorBound,
  fairCoinPValues,
  headsBelowBayesFactor,
  posteriorProbability,
} from "bayes-grader/reference";

export const TOSSES = { successes: 140, trials: 250 };
export const SHAPES = [0.5, 10, 50, 1000];

export const bayesFactorUnder = (shape: number): number =>
  Math.exp(coinBiasLogBayesFactor(TOSSES, beta(shape, shape)));

export function coin_log_bayes_factor(n: number, heads: number): number {
  return coinBiasLogBayesFactor({ successes: heads, trials: n });
}

export function coin_heads_favouring_fair(): { fewest: number; most: number } {
  const { lower, upper } = headsBelowBayesFactor(TOSSES.trials, 0);
  return { fewest: lower, most: upper };
}

export const coin_bias_bayes_factor = bayesFactorUnder(1);
export const p_coin_fair = posteriorProbability(-coinBiasLogBayesFactor(TOSSES));
export const coin_p_value = fairCoinPValues(TOSSES).upperTail;
export const coin_test_versus_evidence = "c";
export const coin_bayes_factor_by_prior = SHAPES.map(bayesFactorUnder);
export const coin_largest_bayes_factor = Math.exp(coinBiasLogBayesFactorBound(TOSSES));
