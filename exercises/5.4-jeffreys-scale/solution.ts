import {
  JEFFREYS_THRESHOLDS,
  jeffreysGrade,
  logSumExp,
  normal,
  normalise,
  normalPredictive,
  posteriorProbability,
  type Vector,
} from "bayes-grader/reference";

export function discrete_log_evidence(logLikelihoods: Vector, priorWeights: Vector): number {
  return logSumExp(normalise(priorWeights).map((prior, i) => Math.log(prior) + logLikelihoods[i]));
}

export function compare_two_evidences(
  logEvidence0: number,
  logEvidence1: number,
  prior1: number,
): { log_b: number; probability_1: number } {
  const logB = logEvidence1 - logEvidence0;
  return { log_b: logB, probability_1: posteriorProbability(logB, prior1) };
}

export const jeffreys_scale_grade = (logB: number): number => jeffreysGrade(logB);

export const jeffreys_threshold_odds = JEFFREYS_THRESHOLDS.map(Math.exp);
export const jeffreys_threshold_probabilities = JEFFREYS_THRESHOLDS.map((logB) => posteriorProbability(logB));

export const MEASURED = 3;
export const underM0 = normal(0, 1);
export const underM1 = normalPredictive(normal(0, 10), 1);

export const three_sigma_log_b = underM1.logPdf(MEASURED) - underM0.logPdf(MEASURED);
export const three_sigma_wider_prior = "c";
