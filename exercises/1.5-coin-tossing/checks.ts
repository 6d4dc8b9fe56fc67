import { type FigurePlan, formatNumber, series, type TaskChecks } from "bayes-grader/authoring";
import { linspace } from "bayes-grader/reference";
import { coin_posterior as solve } from "./solution.ts";

type Moments = ReturnType<typeof solve>;

export const coin_posterior: TaskChecks<{ n: number; heads: number; a: number; b: number }, Moments> = {
  laws: {
    "treats heads and tails alike": async ({ args: { n, heads, a, b }, output, call }) => {
      const total = output.mean + (await call({ n, heads: n - heads, a: b, b: a })).mean;
      if (Math.abs(total - 1) < 1e-3) return undefined;
      return `Swapping heads with tails, and a with b, should turn the mean into 1 minus itself. Your two means add up to ${formatNumber(total, 4)}.`;
    },
  },
};

const cases = [10, 100, 1000].map((n) => ({
  n,
  inputs: linspace(0, n, Math.min(n, 50) + 1).map((heads) => ({ n, heads, a: 1, b: 1 })),
}));

const plot = (field: keyof Moments, name: string): FigurePlan => ({
  title: `The posterior ${name} under a uniform prior`,
  x: { label: "H / N" },
  y: { label: `${name} of θ` },
  truth: () =>
    cases.map(({ n, inputs }) =>
      series(
        "line",
        "true",
        `N = ${n}`,
        inputs.map(({ heads }) => heads / n),
        inputs.map(({ heads }) => solve(n, heads, 1, 1)[field]),
      ),
    ),
  student: async (work) => {
    const inputs = cases.flatMap(({ n, inputs }) => inputs.filter(({ heads }) => heads % (n / 10) === 0));
    const results = await work.results<Moments>("coin_posterior", inputs);
    const shares = inputs.map(({ n, heads }) => heads / n);
    return results
      ? [
          series(
            "points",
            "student",
            "yours",
            shares,
            results.map((result) => result[field]),
          ),
        ]
      : [];
  },
});

export const figures = [plot("mean", "mean"), plot("sd", "standard deviation")];
