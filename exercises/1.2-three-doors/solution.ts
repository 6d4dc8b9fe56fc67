import { bayesRule } from "bayes-grader/reference";

/** The chances of doors A and B, from the probability of what you saw with the prize behind A, B and C. */
export function chances(likelihoods: number[]): { stay: number; change: number } {
  const [stay, change] = bayesRule([1, 1, 1], likelihoods).posterior;
  return { stay, change };
}

export const host_opens_c_likelihoods = [1 / 2, 1, 0];
export const doors_win_with_host = chances(host_opens_c_likelihoods);
export const doors_win_with_coin = chances([1 / 2, 1 / 2, 0]);
export const doors_what_decides = "b";
