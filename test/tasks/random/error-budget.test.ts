import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { jointPValue, pValue, signTest } from "../../../grader/tasks/random/counts.ts";
import { EXERCISE_BUDGET, levelsFor, playUntilDecided } from "../../../grader/tasks/random/three-strikes.ts";
import { seededRandom } from "../../../reference/random.ts";

/** Twice the smaller tail of Binomial(trials, parts / 1000), in whole-number arithmetic. */
function exactPValue(hits, trials, parts) {
  const [n, p, q] = [trials, parts, 1000 - parts].map(BigInt);
  let [term, below, above] = [q ** n, 0n, 0n];
  for (let k = 0n; k <= n; k++) {
    if (k <= hits) below += term;
    if (k >= hits) above += term;
    term = (term * (n - k) * p) / ((k + 1n) * q);
  }
  const smaller = below < above ? below : above;
  return Math.min(1, (2 * Number((smaller * 10n ** 60n) / 1000n ** n)) / 1e60);
}

describe("the binomial test", () => {
  test("matches exact arithmetic, far into the tails", () => {
    const chances = fc.constantFrom(2, 20, 100, 250, 500, 795, 998);
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1500 }),
        chances,
        fc.integer({ min: -80, max: 80 }),
        (trials, parts, z) => {
          const chance = parts / 1000;
          const offset = (z / 10) * Math.sqrt(trials * chance * (1 - chance));
          const hits = Math.min(trials, Math.max(0, Math.round(trials * chance + offset)));
          expect(pValue({ hits, trials, chance }) / exactPValue(hits, trials, parts)).toBeCloseTo(1, 8);
        },
      ),
    );
  });

  test.each([
    [10350, 20000, 500],
    [75, 20000, 2],
  ])("matches it at the size of the largest round: %d of %d", (hits, trials, parts) => {
    expect(pValue({ hits, trials, chance: parts / 1000 }) / exactPValue(hits, trials, parts)).toBeCloseTo(
      1,
      7,
    );
  });

  test("what cannot happen has p = 0, and no trials are no evidence", () => {
    expect([0, 1].map((hits) => pValue({ hits, trials: 9, chance: 0 }))).toEqual([1, 0]);
    expect(pValue({ hits: 0, trials: 0, chance: 0.5 })).toBe(1);
  });

  test("a lower bound on the chance is tested on one side", () => {
    const [none, all] = [0, 10].map((hits) => pValue({ hits, trials: 10, chance: 0.5, atLeast: true }));
    expect([none * 1024, all]).toEqual([expect.closeTo(1, 9), 1]);
  });

  test("a round pays for each of its counts", () => {
    const counts = [0, 5, 5].map((hits) => ({ hits, trials: 10, chance: 0.5 }));
    expect(jointPValue(counts)).toBeCloseTo(6 / 1024, 12);
  });

  test("the sign test leaves ties out", () => {
    expect(signTest([1, 2, 3, 4], [0, 2, 5, 1])).toEqual({ hits: 2, trials: 3, chance: 0.5 });
  });
});

describe("three strikes", () => {
  test.each([1, 2, 5])("%d random tasks stay within the exercise's budget together", (count) => {
    const tasks = Array.from({ length: count }, (_, index) => ({ kind: index % 2 ? "chain" : "sampler" }));
    const { strike, knockout } = levelsFor([...tasks, { kind: "value" }]);
    expect((count * (strike ** 3 + knockout)) / EXERCISE_BUDGET).toBeCloseTo(0.9, 9);
  });

  const levels = { strike: 0.01, knockout: 1e-7 };

  test.each([
    [[0.5], true],
    [[0.005, 0.5], true],
    [[0.005, 1e-9, 0.5], true],
    [[0.005, 0.005, 0.005], false],
    [[1e-8], false],
    [[0.005, 0], false],
  ])("rounds with p-values %j: passes is %s", async (pValues, passed) => {
    const outcome = await playUntilDecided(levels, async (index) => ({ pValue: pValues[index], index }));
    expect(outcome).toMatchObject({ passed, last: { index: pValues.length - 1 } });
  });

  test("at a loose level, failures follow the cube", async () => {
    const random = seededRandom(5);
    let hits = 0;
    for (let trial = 0; trial < 20000; trial++) {
      const { passed } = await playUntilDecided({ strike: 0.2, knockout: 0 }, async () => ({
        pValue: random(),
      }));
      hits += Number(!passed);
    }
    expect(pValue({ hits, trials: 20000, chance: 0.2 ** 3 })).toBeGreaterThan(0.01);
  });
});
