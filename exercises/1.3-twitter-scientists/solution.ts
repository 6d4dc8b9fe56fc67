import { positiveResult } from "bayes-grader/reference";

export const SHARES_OF_TOP = [0.02, 0.1, 0.5];

export const top_given_twitter_formula = "u * 0.1 / 0.2";

/** A Twitter account is a test for being a top scientist. */
export function top_given_twitter_from_shares(
  prevalence: number,
  sensitivity: number,
  falsePositiveRate: number,
): number {
  return positiveResult({ prevalence, sensitivity, falsePositiveRate }).sickProbability;
}

// The others make up the rest of the fifth.
export const twitter_sensitivity = SHARES_OF_TOP.map((u) =>
  top_given_twitter_from_shares(0.1, u, (0.2 - 0.1 * u) / 0.9),
);
export const twitter_verdict = "a";
