import {
  curve,
  type FigurePlan,
  formatNumber,
  series,
  studentMark,
  type TaskChecks,
} from "bayes-grader/authoring";
import { type Interval, linspace, poissonMeanPosterior } from "bayes-grader/reference";

export const photon_count_hpd: TaskChecks<{ count: number; level: number }, Interval> = {
  laws: {
    "holds its level": ({ args: { count, level }, output: { lower, upper } }) => {
      const posterior = poissonMeanPosterior(count);
      const mass = posterior.cdf(upper) - posterior.cdf(lower);
      return Math.abs(mass - level) < 0.01
        ? undefined
        : `The level is ${level}, but ${formatNumber(mass, 3)} of the posterior lies in this interval.`;
    },
  },
};

const means = linspace(0.1, 16, 80);

export const figures: FigurePlan[] = [
  {
    title: "The posterior after five photons",
    x: { label: "μ" },
    y: { label: "density" },
    truth: () => [
      curve("true", "flat prior", poissonMeanPosterior(5).pdf, 0, 16),
      ...[0.5, 1].map((s) => curve("context", `s = ${s}`, poissonMeanPosterior(5, s).pdf, 0, 16)),
    ],
    student: async (work) => {
      const density = await work.results(
        "photon_mean_density",
        means.map((mu) => ({ mu, count: 5, s: 0 })),
      );
      return [
        ...(density ? [series("line", "student", "yours: flat prior", means, density)] : []),
        ...studentMark("your 68% interval", await work.answer<Interval>("five_photon_hpd")),
      ];
    },
  },
];
