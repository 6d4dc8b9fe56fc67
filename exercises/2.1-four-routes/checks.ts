import { formatNumber, type TaskChecks } from "bayes-grader/authoring";
import { sum } from "bayes-grader/reference";

export const routes_given_quick_trip: TaskChecks<{ habits: number[]; p_quick: number[] }, number[]> = {
  laws: {
    normalised: ({ output }) =>
      Math.abs(sum(output) - 1) < 1e-5
        ? undefined
        : `The driver took exactly one route, but these probabilities add up to ${formatNumber(sum(output), 6)}.`,
  },
};
