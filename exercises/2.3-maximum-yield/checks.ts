import { curve, type FigurePlan, studentMark } from "bayes-grader/authoring";
import { posterior } from "./solution.ts";

const range = [(10 * given.y3) / 17, (45 * given.y3) / 17] as const;

export const figures: FigurePlan[] = [
  {
    title: "The posterior after the three yields",
    x: { label: "θ" },
    y: { label: "density" },
    truth: () => [curve("true", "posterior", posterior.pdf, ...range, 351)],
    student: async (work) => [
      ...studentMark("your mean", await work.answer("yield_posterior_mean")),
      ...studentMark("your median", await work.answer("yield_posterior_median")),
    ],
  },
];
