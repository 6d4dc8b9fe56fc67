import { equalTailedInterval, hpdInterval, integrate, range, sum } from "bayes-grader/reference";
import fc from "fast-check";
import { expect, test } from "vitest";
import { between } from "./arbitraries.ts";
import { expectClose, expectRefusal } from "./close.ts";

const PROBABILITIES = [0.001, 0.1, 0.37, 0.5, 0.9, 0.999];

/** Points that show quadrature where the mass and the kinks are. */
export function landmarks(distribution) {
  const ends = (distribution.components ?? []).flatMap(({ support }) => [support.lower, support.upper]);
  return [distribution.mode, distribution.quantile(0.5), ...ends];
}

/** Declares one property test a law, over the distributions that `arbitrary` generates. */
function lawsOver(arbitrary, numRuns) {
  return (name, law) => test(name, () => fc.assert(fc.property(arbitrary, law), { numRuns }));
}

function commonLaws(law) {
  law("has an sd that is the root of its variance", (d) => expectClose(d.sd ** 2, d.variance, 1e-14));

  law("has tails that add up to 1", (d) => {
    for (const x of PROBABILITIES.map(d.quantile)) expectClose(d.cdf(x) + d.survival(x), 1);
  });

  law("has no mass outside its support", (d) => {
    const { lower, upper } = d.support;
    const density = d.pdf ?? d.pmf;
    for (const x of [lower - 1, -Infinity]) expect([density(x), d.cdf(x), d.survival(x)]).toEqual([0, 0, 1]);
    for (const x of [upper + 1, Infinity]) expect([density(x), d.cdf(x), d.survival(x)]).toEqual([0, 1, 0]);
    expect([d.quantile(0), d.quantile(1)]).toEqual([lower, upper]);
  });

  law("refuses NaN, and probabilities outside 0 to 1", (d) => {
    for (const f of [d.pdf ?? d.pmf, d.cdf, d.survival])
      expectRefusal(() => f(Number.NaN), "must be a number");
    for (const p of [-0.1, 1.1, Number.NaN]) expectRefusal(() => d.quantile(p), "p must be between 0 and 1");
  });
}

/**
 * The laws of every continuous distribution. Call it inside a `describe`.
 * Pass `unimodal: false` where a highest-density region need not be an interval.
 */
export function continuousLaws(arbitrary, { unimodal = true, tolerance = 1e-8, numRuns = 20 } = {}) {
  const law = lawsOver(arbitrary, numRuns);
  const integral = (d, f, lower = d.support.lower, upper = d.support.upper) =>
    integrate((x) => f(x) * d.pdf(x), lower, upper, { breakPoints: landmarks(d) });
  commonLaws(law);

  law("integrates to 1", (d) => {
    const total = integral(d, () => 1);
    expectClose(total, 1, tolerance);
  });

  law("has the moments that quadrature gives", (d) => {
    const standardised = [1, 2].map((power) => integral(d, (x) => ((x - d.mean) / d.sd) ** power));
    expectClose(standardised, [0, 1], 0, tolerance);
  });

  law("has a quantile that inverts its cdf", (d) => {
    expectClose(PROBABILITIES.map(d.quantile).map(d.cdf), PROBABILITIES, tolerance);
  });

  law("has tails that integrate its density, however far out", (d) => {
    const { lower, upper } = d.support;
    // Next to a finite end other than zero, doubles are too sparse to integrate over.
    const far = (end) => (end === 0 || !Number.isFinite(end) ? 1e-13 : 1e-3);
    for (const x of [far(lower), 0.3, 0.8, 1 - far(upper)].map(d.quantile)) {
      const areas = [integral(d, () => 1, lower, x), integral(d, () => 1, x, upper)];
      expectClose([d.cdf(x), d.survival(x)], areas, 100 * tolerance);
    }
  });

  law("is densest at its mode", (d) => {
    const rivals = [...PROBABILITIES.map(d.quantile), d.mode - d.sd / 1000, d.mode + d.sd / 1000];
    for (const x of rivals) expect(d.logPdf(x)).toBeLessThanOrEqual(d.logPdf(d.mode) + 1e-12);
  });

  law("has an equal-tailed interval with equal tails", (d) => {
    const { lower, upper } = equalTailedInterval(d, 0.9);
    expectClose([d.cdf(lower), d.survival(upper)], [0.05, 0.05], tolerance);
  });

  if (!unimodal) return;
  test("has an HPD interval that holds its mass and is the shortest to do so", () => {
    const shortest = fc.property(arbitrary, between(0.05, 0.995), (d, level) => {
      const { lower, upper } = hpdInterval(d, level);
      expectClose(d.cdf(upper) - d.cdf(lower), level, tolerance);
      const own = Math.min(d.cdf(lower) / (1 - level), 1);
      for (const share of [0, 0.25, 0.5, 0.75, 1, own * 0.99, own * 0.99 + 0.01]) {
        const rival = d.quantile(1 - (1 - share) * (1 - level)) - d.quantile(share * (1 - level));
        expect(upper - lower).toBeLessThanOrEqual(rival * (1 + tolerance));
      }
    });
    fc.assert(shortest, { numRuns });
  });
}

/** The laws of every distribution on the whole numbers. Call it inside a `describe`. */
export function discreteLaws(arbitrary, { tolerance = 1e-9, numRuns = 20 } = {}) {
  const law = lawsOver(arbitrary, numRuns);
  const outcomes = (d) => range(Math.min(d.support.upper, Math.ceil(d.mean + 60 * d.sd + 200)) + 1);
  const total = (d, f) => sum(outcomes(d).map((k) => f(k) * d.pmf(k)));
  commonLaws(law);

  law("adds up to 1, with the moments that summation gives", (d) => {
    const moments = [total(d, () => 1), total(d, (k) => k), total(d, (k) => (k - d.mean) ** 2)];
    expectClose(moments, [1, d.mean, d.variance], tolerance);
  });

  law("has tails that add up its masses, however far out", (d) => {
    for (const x of [0, 0.5, d.mode, d.mean + 0.3, Math.floor(d.mean + 10 * d.sd), d.support.upper - 1]) {
      const sums = [total(d, (k) => k <= x), total(d, (k) => k > x), total(d, (k) => k >= x)];
      expectClose([d.cdf(x), d.survival(x), d.atLeast(x)], sums, tolerance, 1e-290);
    }
  });

  law("has as its quantile the least value whose cdf reaches p", (d) => {
    for (const p of [...PROBABILITIES, Math.min(d.cdf(d.mode), 0.999)]) {
      expect(d.cdf(d.quantile(p))).toBeGreaterThanOrEqual(p);
      expect(d.cdf(d.quantile(p) - 1)).toBeLessThan(p);
    }
  });

  law("is most probable at its mode, and has no mass between whole numbers", (d) => {
    expectClose(d.pmf(d.mode), Math.max(...outcomes(d).map(d.pmf)), tolerance);
    expect(d.pmf(0.5)).toBe(0);
  });
}
