/** A test for a condition, with sensitivity P(+ | sick) and false-positive rate P(+ | healthy). */
import { requireOpenProbability, requireProbability } from "../domain.ts";
import { oddsFromProbability, probabilityFromOdds } from "../inference/bayes-factors.ts";
import { bayesRule } from "../inference/bayes-rule.ts";

/** Each is a probability. */
export interface Screening {
  readonly prevalence: number;
  readonly sensitivity: number;
  readonly falsePositiveRate: number;
}

/** P(+) = s p + f (1 − p), and P(sick | +) = s p / P(+). A positive result must be possible. */
export function positiveResult({ prevalence, sensitivity, falsePositiveRate }: Screening): {
  probability: number;
  sickProbability: number;
} {
  requireProbability("prevalence, sensitivity and falsePositiveRate", [
    prevalence,
    sensitivity,
    falsePositiveRate,
  ]);
  const { posterior, evidence } = bayesRule([prevalence, 1 - prevalence], [sensitivity, falsePositiveRate]);
  return { probability: evidence, sickProbability: posterior[0] };
}

/** The ratio s / f that lifts P(sick) from `prevalence` to `target`: their odds ratio. Both are in (0, 1). */
export function requiredLikelihoodRatio(prevalence: number, target: number): number {
  requireOpenProbability("prevalence and target", [prevalence, target]);
  return oddsFromProbability(target) / oddsFromProbability(prevalence);
}

/** The error rate f = 1 − s at which a test that errs equally both ways has P(sick | +) = `target`. */
export function requiredErrorRate(prevalence: number, target: number): number {
  return probabilityFromOdds(1 / requiredLikelihoodRatio(prevalence, target));
}
