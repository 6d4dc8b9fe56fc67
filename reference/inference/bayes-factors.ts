import type { ContinuousDistribution } from "../distributions/continuous.ts";
import { requireNumber, requireProbability, requireThat } from "../domain.ts";
import { logistic, logit } from "../numerics/special/logarithms.ts";

/** The odds p / (1 − p), for 0 ≤ p ≤ 1. */
export function oddsFromProbability(p: number): number {
  requireProbability("p", p);
  return p / (1 - p);
}

/** The probability odds / (1 + odds), for 0 ≤ odds ≤ ∞. */
export function probabilityFromOdds(odds: number): number {
  requireThat(odds >= 0, `odds must be non-negative, not ${odds}`);
  return 1 / (1 + 1 / odds);
}

/**
 * P(H₀ | data) = p₀ / (p₀ + (1 − p₀) / B₀₁), from ln B₀₁ for H₀ over its only rival, and the prior p₀ = P(H₀).
 * Data that rule out a hypothesis held for certain are refused.
 */
export function posteriorProbability(logBayesFactor: number, priorProbability = 0.5): number {
  requireNumber("the log Bayes factor", logBayesFactor);
  const logOdds = logit(priorProbability) + logBayesFactor;
  requireThat(!Number.isNaN(logOdds), "the data rule out the hypothesis that the prior is certain of");
  return logistic(logOdds);
}

/**
 * The Savage-Dickey ratio ln B₀₁ = ln p(θ₀ | data, H₁) − ln p(θ₀ | H₁), for H₀: θ = θ₀ over the H₁ that nests it.
 * Any other parameters must have the same prior under H₀ as under H₁ at θ₀. The prior density at θ₀ must be
 * positive and finite; θ₀ may lie at the edge of its support.
 */
export function savageDickeyLogBayesFactor(
  prior: Pick<ContinuousDistribution, "logPdf">,
  posterior: Pick<ContinuousDistribution, "logPdf">,
  nullValue: number,
): number {
  const logPrior = prior.logPdf(nullValue);
  requireThat(Number.isFinite(logPrior), `the prior density at ${nullValue} must be positive and finite`);
  return posterior.logPdf(nullValue) - logPrior;
}

/** The values of |ln B| at which evidence becomes weak, moderate and strong on the Jeffreys scale. */
export const JEFFREYS_THRESHOLDS: readonly number[] = [1, 2.5, 5];

/**
 * The strength of the evidence for whichever model ln B favours: 0 is not worth mentioning, 1 weak, 2 moderate
 * and 3 strong. A value on a threshold takes the higher grade.
 */
export function jeffreysGrade(logBayesFactor: number): number {
  requireNumber("the log Bayes factor", logBayesFactor);
  return JEFFREYS_THRESHOLDS.filter((threshold) => Math.abs(logBayesFactor) >= threshold).length;
}
