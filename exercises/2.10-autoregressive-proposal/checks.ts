import { formatNumber, type TaskChecks } from "bayes-grader/authoring";
import { normal } from "bayes-grader/reference";

type Move = { x: number; y: number; a: number; tau: number; sigma: number };

/** The density of being at x and proposing y. */
const proposed = ({ x, y, a, tau, sigma }: Move): number =>
  normal(0, sigma).pdf(x) * normal(a * x, tau).pdf(y);

export const acceptance_probability: TaskChecks<Move, number> = {
  laws: {
    probability: ({ output }) =>
      output >= 0 && output <= 1 + 1e-9
        ? undefined
        : `A probability lies between 0 and 1, but this is ${formatNumber(output)}.`,

    async detailedBalance({ args, output, call }) {
      const back = { ...args, x: args.y, y: args.x };
      const [there, home] = [proposed(args) * output, proposed(back) * (await call(back))];
      // No stricter than the tolerance on each of the two probabilities.
      const slack = 2e-6 * Math.max(there, home) + 1e-9 * (proposed(args) + proposed(back));
      if (Math.abs(there - home) <= slack) return undefined;
      return (
        `Detailed balance fails. The flow from ${args.x} to ${args.y} (target times proposal density times ` +
        `your acceptance probability) is ${formatNumber(there)}, but the flow back is ${formatNumber(home)}.`
      );
    },
  },
};
