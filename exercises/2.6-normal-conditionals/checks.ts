import type { TaskChecks } from "bayes-grader/authoring";

export const variance_given_mean: TaskChecks<{ data: number[]; mu: number }> = {
  // With every datum at mu, the conditional is improper.
  accepts: ({ data, mu }) => data.some((x) => Math.abs(x - mu) > 0.01),
};
