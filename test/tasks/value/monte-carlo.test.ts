import { expect, test } from "vitest";
import { keyFromRuns, RERUNS } from "../../../grader/tasks/value/monte-carlo.ts";
import { beta, binomial, gamma, normal } from "../../../reference/index.ts";
import { seededRandom } from "../../../reference/random.ts";

const KEYS = Number(process.env.MONTE_CARLO_KEYS ?? 100);

// Each estimate has a known distribution, so the chance that one more run fails a key is exact.
test.each([
  ["a mean of normal draws", normal(0, 1)],
  ["a variance of 1,000 normal draws", gamma(999 / 2, 999 / 2)],
  ["the 2.5% quantile of 1,000 uniform draws", beta(25, 976)],
  ["the count of a 2% event in 1,000 draws", binomial(1000, 0.02)],
  ["a mean of 50 exponential draws", gamma(50, 50)],
])("%s fails a key from its own reruns less than once in 10,000", (name, estimate) => {
  const random = seededRandom(1);
  const chances = [];
  for (let count = 0; count < KEYS; count++) {
    const runs = Array.from({ length: RERUNS }, () => estimate.quantile(random()));
    try {
      const { right, scatter } = keyFromRuns(runs);
      chances.push(estimate.cdf(right - scatter) + 1 - estimate.cdf(right + scatter));
    } catch (error) {
      expect(error.message).toMatch(/far from the others/);
    }
  }
  const chance = chances.reduce((sum, one) => sum + one, 0) / chances.length;
  if (process.env.MONTE_CARLO_KEYS)
    console.log(`${name}: ${chance}, with ${KEYS - chances.length} keys refused`);
  expect(chances.length).toBeGreaterThan(0.97 * KEYS);
  expect(chance).toBeLessThan(1e-4);
});
