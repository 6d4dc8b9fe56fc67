/** Is a coin fair? H₀: θ = 1/2, against H₁: θ has a beta prior. */
import { type Beta, beta } from "../distributions/beta.ts";
import { binomial } from "../distributions/binomial.ts";
import type { Interval } from "../distributions/continuous.ts";
import { requireCount, requireSuccessesInTrials, requireThat } from "../domain.ts";
import { type BinomialSample, updateBetaBinomial } from "../inference/beta-binomial.ts";
import { range } from "../numerics/arrays.ts";

function logLikelihood({ successes, trials }: BinomialSample, theta: number): number {
  requireSuccessesInTrials(successes, trials);
  return binomial(trials, theta).logPmf(successes);
}

/** ln B₁₀ = ln B(a + k, b + n − k) − ln B(a, b) + n ln 2, for biased over fair. The default prior is uniform. */
export function coinBiasLogBayesFactor(sample: BinomialSample, prior: Beta = beta(1, 1)): number {
  return updateBetaBinomial(prior, sample).logEvidence - logLikelihood(sample, 0.5);
}

/** The most that any prior can make of ln B₁₀: the log likelihood ratio of θ = k / n over θ = 1/2, for n ≥ 1. */
export function coinBiasLogBayesFactorBound(sample: BinomialSample): number {
  requireCount("trials", sample.trials, Math.max(1, sample.successes));
  return logLikelihood(sample, sample.successes / sample.trials) - logLikelihood(sample, 0.5);
}

/** The exact p-values of a fair coin: P(K ≥ k), and P(|K − n / 2| ≥ |k − n / 2|). */
export function fairCoinPValues({ successes, trials }: BinomialSample): {
  upperTail: number;
  twoSided: number;
} {
  requireSuccessesInTrials(successes, trials);
  const { atLeast } = binomial(trials, 0.5);
  const further = Math.max(successes, trials - successes);
  return { upperTail: atLeast(successes), twoSided: Math.min(1, 2 * atLeast(further)) };
}

/** The fewest and the most heads in n tosses for which ln B₁₀, under a uniform prior, is below `logThreshold`. */
export function headsBelowBayesFactor(trials: number, logThreshold: number): Interval {
  requireCount("trials", trials);
  const lower = range(trials + 1).findIndex(
    (successes) => coinBiasLogBayesFactor({ successes, trials }) < logThreshold,
  );
  requireThat(
    lower >= 0,
    `no count of heads in ${trials} tosses has a log Bayes factor below ${logThreshold}`,
  );
  return { lower, upper: trials - lower };
}
