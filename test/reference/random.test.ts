import * as r from "bayes-grader/reference";
import { expect, test } from "vitest";

const DRAWS = 40_000;
/** By the Dvoretzky-Kiefer-Wolfowitz inequality, right draws stray further with probability 1e-6. */
const LARGEST_GAP = Math.sqrt(Math.log(2 / 1e-6) / (2 * DRAWS));

test("a seed fixes the stream, and another seed gives another", () => {
  const stream = (seed) => r.range(5).map(r.seededRandom(seed));
  expect(stream(0)).toEqual(stream(0));
  expect(new Set([...stream(0), ...stream(1), ...stream(-1)]).size).toBe(15);
});

test("uniforms use all 53 bits", () => {
  const draws = r.range(100).map(r.seededRandom(3));
  expect(draws.some((u) => (u * 2 ** 53) % 2 === 1)).toBe(true);
});

test.each([
  ["uniform", (random) => random(), r.uniform(0, 1)],
  ["standard normal", (random) => r.normalVariate(random), r.normal(0, 1)],
  ["normal", (random) => r.normalVariate(random, 3, 0.2), r.normal(3, 0.2)],
  ["gamma of a small shape", (random) => r.gammaVariate(random, 0.1, 4), r.gamma(0.1, 4)],
  ["gamma of shape 1", (random) => r.gammaVariate(random, 1), r.gamma(1, 1)],
  ["gamma of a large shape", (random) => r.gammaVariate(random, 1365, 0.5), r.gamma(1365, 0.5)],
  ["skewed beta", (random) => r.betaVariate(random, 0.5, 9), r.beta(0.5, 9)],
  // @stdlib/random-base-beta draws this one with a variance 32% too low.
  ["beta of equal shapes", (random) => r.betaVariate(random, 1.6, 1.6), r.beta(1.6, 1.6)],
])("%s variates follow their distribution", (_, draw, distribution) => {
  const random = r.seededRandom(11);
  const sorted = Float64Array.from({ length: DRAWS }, () => draw(random)).sort();
  const gaps = Array.from(sorted, (x, i) => Math.abs(distribution.cdf(x) - i / DRAWS));
  expect(r.maximum(gaps)).toBeLessThan(LARGEST_GAP);
});

test("a beta variate exists even where both its gammas underflow", () => {
  const random = r.seededRandom(5);
  expect(r.range(200).map(() => r.betaVariate(random, 1e-4, 1e-4))).not.toContain(Number.NaN);
});
