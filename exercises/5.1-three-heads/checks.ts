import { curve, type FigurePlan, studentMark, type TaskChecks } from "bayes-grader/authoring";
import type { Interval } from "bayes-grader/reference";
import { afterRun } from "./solution.ts";

export const p_fair_after_run: TaskChecks<{ n: number; prior_fair: number }, number> = {
  laws: {
    "keeps the prior without data": ({ args, output }) =>
      args.n > 0 || Math.abs(output - args.prior_fair) < 1e-4
        ? undefined
        : "With no tosses, the posterior probability must equal the prior one.",
  },
};

export const figures: FigurePlan[] = [
  {
    title: "The bias after three heads",
    x: { label: "b" },
    y: { label: "density" },
    truth: () => [
      curve("context", "prior", afterRun(0).pdf, 0, 1, 2),
      curve("true", "posterior", afterRun(3).pdf, 0, 1),
    ],
    student: async (work) => [
      ...studentMark("your central interval", await work.answer<Interval>("three_heads_central_interval")),
      ...studentMark("your shortest interval", await work.answer<Interval>("three_heads_shortest_interval")),
    ],
  },
];
