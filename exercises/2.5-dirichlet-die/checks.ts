import { formatNumber, type TaskChecks } from "bayes-grader/authoring";
import { sum } from "bayes-grader/reference";

type Counts = { alpha: number[]; counts: number[] };

export const dirichlet_posterior_parameters: TaskChecks<Counts, number[]> = {
  laws: {
    async noData({ args: { alpha }, call }) {
      const unchanged = await call({ alpha, counts: alpha.map(() => 0) });
      if (alpha.every((a, i) => Math.abs(unchanged[i] - a) <= 1e-5 * a)) return undefined;
      return "With no data the posterior is the prior, but when every count is 0 the result is not alpha.";
    },
  },
};

export const dirichlet_posterior_mean: TaskChecks<Counts, number[]> = {
  laws: {
    normalised: ({ output }) =>
      Math.abs(sum(output) - 1) < 1e-5
        ? undefined
        : `The probabilities add up to 1, so their means do too. These add up to ${formatNumber(sum(output), 6)}.`,
  },
};
