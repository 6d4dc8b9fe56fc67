import { type FigurePlan, series } from "bayes-grader/authoring";
import { range } from "bayes-grader/reference";
import { ball_log10_probability } from "./solution.ts";

const dimensions = range(100).map((i) => i + 1);

export const figures: FigurePlan[] = [
  {
    title: "The prior probability of the ball",
    x: { label: "N" },
    y: { label: "log₁₀ p" },
    truth: () => [series("line", "true", "log₁₀ p", dimensions, dimensions.map(ball_log10_probability))],
    student: async (work) => {
      const logs = await work.results(
        "ball_log10_probability",
        dimensions.map((n) => ({ n })),
      );
      return logs ? [series("line", "student", "yours", dimensions, logs)] : [];
    },
  },
];
