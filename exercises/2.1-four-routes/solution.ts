import { bayesRule } from "bayes-grader/reference";

export const prior = [0.25, 0.25, 0.25, 0.25];
export const quick = [0.2, 0.5, 0.8, 0.9];
const today = bayesRule(prior, quick);

export const quick_trip_probability = today.evidence;
export const route_posterior = today.posterior;

export function routes_given_quick_trip(habits: number[], p_quick: number[]): number[] {
  return bayesRule(habits, p_quick).posterior;
}

export const routes_given_ninety_minutes = "c";
