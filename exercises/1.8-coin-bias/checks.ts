import { formatNumber, type TaskChecks } from "bayes-grader/authoring";

export const coin_log_bayes_factor: TaskChecks<{ n: number; heads: number }, number> = {
  laws: {
    "treats heads and tails alike": async ({ args: { n, heads }, output, call }) => {
      const mirrored = await call({ n, heads: n - heads });
      if (!(Math.abs(mirrored - output) > 1e-3 * (1 + Math.abs(output)))) return undefined;
      return `Both models treat heads and tails alike, yet with ${n - heads} heads you give ${formatNumber(mirrored, 4)}.`;
    },
  },
};
