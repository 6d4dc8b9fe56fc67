import { type FigurePlan, series, type TaskChecks } from "bayes-grader/authoring";
import { binomial, poisson, range } from "bayes-grader/reference";

export const poisson_raw_moment: TaskChecks<{ mu: number; order: number }> = {
  // A counterexample here would show an answer to poisson_first_moments.
  accepts: ({ mu }) => mu !== 2.5,
};

const MEAN = 4;
const counts = range(13);

export const figures: FigurePlan[] = [
  {
    title: "The binomial approaches the Poisson distribution, for μ = 4",
    x: { label: "x" },
    y: { label: "probability" },
    truth: () => [
      series("bars", "true", "Poisson", counts, counts.map(poisson(MEAN).pmf)),
      ...[8, 40].map((n) =>
        series("points", "context", `binomial, n = ${n}`, counts, counts.map(binomial(n, MEAN / n).pmf)),
      ),
    ],
  },
];
