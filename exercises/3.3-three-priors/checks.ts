import { type FigurePlan, series } from "bayes-grader/authoring";
import { linspace } from "bayes-grader/reference";
import { coin_density_after } from "./solution.ts";

/** A symmetric Beta(a, a) prior, and the tosses that it has seen. */
interface Belief {
  label: string;
  a: number;
  heads: number;
  tails: number;
}

const thetas = linspace(0.01, 0.99, 99);

function densities(title: string, beliefs: Belief[]): FigurePlan {
  return {
    title,
    x: { label: "θ" },
    y: { label: "density" },
    truth: () =>
      beliefs.map(({ label, a, heads, tails }) =>
        series(
          "line",
          "true",
          label,
          thetas,
          thetas.map((theta) => coin_density_after(theta, heads, tails, a, a)),
        ),
      ),
    student: async (work) => {
      const layers = [];
      for (const { label, a, heads, tails } of beliefs) {
        const density = await work.results(
          "coin_density_after",
          thetas.map((theta) => ({ theta, heads, tails, a, b: a })),
        );
        if (density) layers.push(series("line", "student", `yours: ${label}`, thetas, density));
      }
      return layers;
    },
  };
}

const threePriors = (heads: number, tails: number): Belief[] => [
  { label: "uniform", a: 1, heads, tails },
  { label: "nearly fair", a: 50, heads, tails },
  { label: "favouring bias", a: 0.5, heads, tails },
];

export const figures: FigurePlan[] = [
  densities("The uniform prior, toss by toss", [
    { label: "H", a: 1, heads: 1, tails: 0 },
    { label: "HH", a: 1, heads: 2, tails: 0 },
    { label: "HHT", a: 1, heads: 2, tails: 1 },
    { label: "HHTT", a: 1, heads: 2, tails: 2 },
  ]),
  densities("The three priors", threePriors(0, 0)),
  densities("Their posteriors after 10 heads in 40 tosses", threePriors(10, 30)),
];
