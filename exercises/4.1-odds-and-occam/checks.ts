import type { TaskChecks } from "bayes-grader/authoring";

export const flat_prior_evidence: TaskChecks<Record<"x" | "sigma" | "lower" | "upper", number>, number> = {
  laws: {
    "is an average of the likelihood": ({ args: { sigma }, output }) =>
      output * sigma * Math.sqrt(2 * Math.PI) <= 1.001
        ? undefined
        : "The evidence is an average of the likelihood, so it cannot be above the likelihood's peak.",
  },
};
