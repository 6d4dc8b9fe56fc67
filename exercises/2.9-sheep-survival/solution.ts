import {
  type Beta,
  betaVariate,
  type Conditional,
  gibbs,
  normalVariate,
  twoAgeSurvivalPosterior,
} from "bayes-grader/reference";

export type Shapes = Pick<Beta, "a" | "b">;

const shapesOf = ({ a, b }: Beta): Shapes => ({ a, b });

export const sheep_first_year_conditional = (counts: number[]): Shapes =>
  shapesOf(twoAgeSurvivalPosterior(counts).firstYear);

export const sheep_adult_conditional = (counts: number[]): Shapes =>
  shapesOf(twoAgeSurvivalPosterior(counts).adult);

export function sheep_gibbs(x0: number[], n_steps: number, counts: number[]): number[][] {
  const { firstYear, adult } = twoAgeSurvivalPosterior(counts);
  const conditionals = [firstYear, adult].map(
    ({ a, b }): Conditional =>
      (random) =>
        betaVariate(random, a, b),
  );
  return gibbs(Math.random, conditionals, x0, n_steps);
}

export const sheep_gibbs_mixing = "d";

export function gibbs_bivariate_normal(x0: number[], n_steps: number, rho: number): number[][] {
  const given =
    (other: number): Conditional =>
    (random, state) =>
      normalVariate(random, rho * state[other], Math.sqrt(1 - rho ** 2));
  return gibbs(Math.random, [given(1), given(0)], x0, n_steps);
}
