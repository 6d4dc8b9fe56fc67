import {
  curve,
  type FigurePlan,
  formatNumber,
  series,
  studentMark,
  type TaskChecks,
} from "bayes-grader/authoring";
import { beta, type Interval, linspace } from "bayes-grader/reference";
import { drug_mixture_prior_density, posterior, prior } from "./solution.ts";

/** How far each end of an HPD interval may be out. The laws ask no more than that. */
const END_TOLERANCE = 0.001;

export const beta_hpd: TaskChecks<{ a: number; b: number; level: number }, Interval> = {
  laws: {
    mass({ args: { a, b, level }, output: { lower, upper } }) {
      const { cdf } = beta(a, b);
      const mass = (margin: number): number => cdf(upper + margin) - cdf(lower - margin);
      if (mass(-END_TOLERANCE) <= level && level <= mass(END_TOLERANCE)) return undefined;
      return `This interval holds a probability of ${formatNumber(mass(0), 4)}, not ${level}.`;
    },
  },
};

export const predictive_tail: TaskChecks<{ a: number; b: number; n: number; k: number }, number> = {
  laws: {
    async complementary({ args: { a, b, n, k }, output, call }) {
      if (k === 0) return undefined;
      const total = output + (await call({ a: b, b: a, n, k: n - k + 1 }));
      if (Math.abs(total - 1) < 4e-4) return undefined;
      return (
        `Either at least ${k} of the ${n} respond or at least ${n - k + 1} do not. With a and b swapped for the ` +
        `second, your two probabilities add up to ${formatNumber(total, 4)}, not 1.`
      );
    },
  },
};

const rates = linspace(0.01, 0.99, 99);

export const figures: FigurePlan[] = [
  {
    title: "Before and after the trial",
    x: { label: "success rate θ" },
    y: { label: "density" },
    truth: () => [
      curve("context", "prior", prior.pdf, 0, 1),
      curve("true", "posterior", posterior.pdf, 0, 1),
    ],
    student: async (work) => [
      ...studentMark("your mean", await work.answer("drug_posterior_mean")),
      ...studentMark("your HPD interval", await work.answer<Interval>("drug_hpd_interval")),
    ],
  },
  {
    title: "The mixture prior",
    x: { label: "success rate θ" },
    y: { label: "density" },
    truth: () => [
      curve("context", "original prior", prior.pdf, 0, 1),
      curve("true", "mixture prior", drug_mixture_prior_density, 0, 1),
    ],
    async student(work) {
      const y = await work.results(
        "drug_mixture_prior_density",
        rates.map((theta) => ({ theta })),
      );
      return y ? [series("line", "student", "your mixture prior", rates, y)] : [];
    },
  },
];
