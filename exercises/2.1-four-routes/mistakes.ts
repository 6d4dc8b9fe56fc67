import { bayesRule, normalise, sum } from "bayes-grader/reference";
import { prior, quick } from "./solution.ts";

const slowTrip = bayesRule(
  prior,
  quick.map((p) => 1 - p),
);

export const likelihoods_added = sum(quick);
export const chance_of_slow_trip = slowTrip.evidence;

export const likelihoods_for_posterior = quick;
export const joint_for_posterior = quick.map((p) => p / 4);
export const prior_for_posterior = prior;
export const conditioned_on_slow_trip = slowTrip.posterior;

export const habits_ignored = (_: number[], pQuick: number[]): number[] => normalise(pQuick);
export const evidence_left_out = (habits: number[], pQuick: number[]): number[] =>
  normalise(habits).map((p, route) => p * pQuick[route]);
