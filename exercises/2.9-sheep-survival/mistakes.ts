import { betaVariate, normalVariate, runChain, sum } from "bayes-grader/reference";
import {
  gibbs_bivariate_normal,
  type Shapes,
  sheep_adult_conditional,
  sheep_first_year_conditional,
  sheep_gibbs,
} from "./solution.ts";

type Update = (counts: number[]) => Shapes;

const powers = ({ a, b }: Shapes): Shapes => ({ a: a - 1, b: b - 1 });
const withoutSurvivors = (counts: number[]): number[] => counts.with(-1, 0);

export const firstYearPowersAsShapes: Update = (counts) => powers(sheep_first_year_conditional(counts));
export const firstYearWithoutSurvivors: Update = (counts) =>
  sheep_first_year_conditional(withoutSurvivors(counts));
export const adultPowersAsShapes: Update = (counts) => powers(sheep_adult_conditional(counts));
export const adultWithoutSurvivors: Update = (counts) => sheep_adult_conditional(withoutSurvivors(counts));
export const firstYearCountedAsAdult: Update = (counts) => {
  const { a, b } = sheep_adult_conditional(counts);
  return { a: a + sum(counts.slice(1)), b };
};

type SheepChain = typeof sheep_gibbs;

export const gibbsPowersAsShapes: SheepChain = (x0, steps, counts) => {
  const shapes = [firstYearPowersAsShapes(counts), adultPowersAsShapes(counts)];
  return runChain(x0, steps, () => shapes.map(({ a, b }) => betaVariate(Math.random, a, b)));
};
export const gibbsWithoutSurvivors: SheepChain = (x0, steps, counts) =>
  sheep_gibbs(x0, steps, withoutSurvivors(counts));
export const gibbsDrawsDeathRates: SheepChain = (x0, steps, counts) =>
  sheep_gibbs(x0, steps, counts).map((state) => state.map((phi) => 1 - phi));

type NormalChain = typeof gibbs_bivariate_normal;

const given = (other: number, rho: number, sd = Math.sqrt(1 - rho ** 2)): number =>
  normalVariate(Math.random, rho * other, sd);

const withConditionalSd =
  (sd: (rho: number) => number): NormalChain =>
  (x0, steps, rho) =>
    runChain(x0, steps, ([, y]) => {
      const x = given(y, rho, sd(rho));
      return [x, given(x, rho, sd(rho))];
    });

export const staleValues: NormalChain = (x0, steps, rho) =>
  runChain(x0, steps, ([x, y]) => [given(y, rho), given(x, rho)]);
export const conditionalVarianceAsSd = withConditionalSd((rho) => 1 - rho ** 2);
export const marginalVariance = withConditionalSd(() => 1);
export const secondCoordinateFirst: NormalChain = (x0, steps, rho) =>
  gibbs_bivariate_normal(x0.toReversed(), steps, rho).map((state) => state.toReversed());
export const oneCoordinateAStep: NormalChain = (x0, steps, rho) => {
  let step = 0;
  return runChain(x0, steps, ([x, y]) => (step++ % 2 === 0 ? [given(y, rho), y] : [x, given(x, rho)]));
};
export const sameStateStored: NormalChain = (x0, steps, rho) =>
  Array(steps).fill(gibbs_bivariate_normal(x0, steps, rho).at(-1));
export const startIgnored: NormalChain = (_, steps, rho) => gibbs_bivariate_normal([0, 0], steps, rho);
export const independentDraws: NormalChain = (x0, steps, rho) =>
  runChain(x0, steps, () => {
    const x = normalVariate(Math.random);
    return [x, given(x, rho)];
  });
