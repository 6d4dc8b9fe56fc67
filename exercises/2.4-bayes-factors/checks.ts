import { formatNumber, type TaskChecks } from "bayes-grader/authoring";

type Comparison = { mu0: number; mu1: number; sigma: number; n: number; xbar: number };

export const log_bayes_factor_01: TaskChecks<Comparison, number> = {
  laws: {
    async reciprocal({ args, output, call }) {
      const swapped = await call({ ...args, mu0: args.mu1, mu1: args.mu0 });
      if (Math.abs(output + swapped) <= 1e-7 + 1e-5 * Math.abs(output)) return undefined;
      return (
        "B01 times B10 is 1, so swapping mu0 and mu1 should only change the sign of the logarithm. " +
        `It turns ${formatNumber(output, 6)} into ${formatNumber(swapped, 6)}.`
      );
    },
  },
};
