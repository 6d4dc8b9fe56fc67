import { curve, type FigurePlan, series, studentMark, type TaskChecks } from "bayes-grader/authoring";
import { linspace } from "bayes-grader/reference";
import { priorA, priorB } from "./priors.ts";
import { age_cut_survival } from "./solution.ts";

export const flat_universe_age: TaskChecks<{ h: number; omega_m: number }> = {
  // A counterexample here would show the answer to concordance_age.
  accepts: ({ h, omega_m }) => h !== 0.7 || omega_m !== 0.3,
};

const hs = linspace(0.4, 1, 13);

export const figures: FigurePlan[] = [
  {
    title: "What the cuts keep, under prior A",
    x: { label: "h" },
    y: { label: "probability of surviving" },
    truth: () => [curve("true", "surviving share", age_cut_survival, 0.4, 1)],
    student: async (work) => {
      const shares = await work.results(
        "age_cut_survival",
        hs.map((h) => ({ h })),
      );
      return shares ? [series("points", "student", "yours", hs, shares)] : [];
    },
  },
  {
    title: "The marginal prior of h, with no data",
    x: { label: "h" },
    y: { label: "density" },
    truth: () => [
      curve("true", "prior A", priorA().pdf, 0.4, 1),
      curve("true", "prior B", priorB().pdf, 0.4, 1),
    ],
    student: async (work) => [
      ...studentMark(
        "your mean under A",
        (await work.answer<{ mean: number }>("implied_hubble_prior_a"))?.mean,
      ),
      ...studentMark(
        "your mean under B",
        (await work.answer<{ mean: number }>("implied_hubble_prior_b"))?.mean,
      ),
    ],
  },
];
