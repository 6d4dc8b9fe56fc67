import * as r from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between, continuousLaws, discreteLaws, expectClose, logBetween } from "./laws/index.ts";

const family = (factory, ...parameters) => fc.tuple(...parameters).map((values) => factory(...values));
const location = between(-50, 50);
const scale = logBetween(0.01, 100);
const trials = fc.integer({ min: 0, max: 150 });
const line = { lower: -Infinity, upper: Infinity };

describe.each([
  ["normal", family(r.normal, location, scale)],
  ["beta", family(r.beta, logBetween(0.3, 1000), logBetween(1, 1000))],
  ["beta, rising to 1", family(r.beta, logBetween(1.1, 50), fc.constant(1))],
  ["gamma", family(r.gamma, logBetween(0.3, 5000), scale)],
  ["inverse gamma", family(r.inverseGamma, logBetween(2.5, 500), scale)],
  ["chi-squared", family(r.chiSquared, fc.integer({ min: 1, max: 100 }))],
  ["Student's t", family(r.studentT, logBetween(2.5, 1000), location, scale)],
  ["Pareto", family(r.pareto, logBetween(2.5, 100), scale)],
  ["uniform", family((lower, width) => r.uniform(lower, lower + width), location, logBetween(0.1, 100))],
  ["exponential", family(r.exponential, scale)],
])("%s", (_, arbitrary) => continuousLaws(arbitrary));

describe("a mixture", () => {
  const component = family(r.normal, between(-4, 4), logBetween(0.3, 3));
  const mixtures = family((a, b, w) => r.mixture([a, b], [w, 3]), component, component, between(0, 10));
  continuousLaws(mixtures, { unimodal: false });

  test("scales its weights, and ignores a component of none", () => {
    expect(r.mixture([r.normal(0, 1), r.normal(1, 1)], [1, 3]).weights).toEqual([0.25, 0.75]);
    const mixed = r.mixture([r.studentT(1), r.uniform(1, 3)], [0, 2]);
    expectClose(mixed, { support: { lower: 1, upper: 3 }, mean: 2, variance: 1 / 3 });
  });

  test("spans its components' supports, gaps included", () => {
    const mixed = r.mixture([r.uniform(0, 1), r.uniform(9, 10)], [1, 1]);
    expect(mixed.support).toEqual({ lower: 0, upper: 10 });
    expectClose([0.25, 0.75].map(mixed.quantile), [0.5, 9.5]);
  });

  test("inherits a component's infinite variance and missing mode", () => {
    expect(r.mixture([r.pareto(1, 1), r.uniform(0, 1)], [1, 1]).variance).toBe(Infinity);
    expect(r.mixture([r.beta(0.5, 0.5), r.beta(2, 2)], [1, 1]).mode).toBeNaN();
  });

  test("finds a quantile far out in either tail", () => {
    const twice = r.mixture([r.normal(0, 1), r.normal(0, 2)], [1, 1]);
    expectClose(twice.cdf(twice.quantile(1e-100)), 1e-100);
    expectClose(twice.survival(twice.quantile(1 - 2 ** -50)), 2 ** -50);
  });
});

describe("a distribution from a log density", () => {
  const skewed = (shape, offset) =>
    r.fromLogDensity((x) => shape * Math.log(x) - x + offset, { lower: 0, upper: Infinity });
  continuousLaws(family(skewed, logBetween(0.5, 50), between(-2000, 2000)), { numRuns: 2 });

  test.each([
    ["a narrow peak far from zero", r.normal(-1234, 0.01)],
    ["a narrow peak in a finite range", r.beta(3e4, 1e5)],
    ["a peak at the lower end", r.pareto(5, 17)],
    ["a peak at the upper end", r.beta(4, 1)],
  ])("recovers %s", (_, exact) => {
    const found = r.fromLogDensity((x) => exact.logPdf(x) + 900, exact.support);
    expectClose(found, { mean: exact.mean, sd: exact.sd, logNormaliser: 900 });
    expectClose(found.mode, exact.mode, 1e-6);
    expectClose(found.quantile(0.9), exact.quantile(0.9));
  });

  test("takes expectations, even of a function that overflows where there is no mass", () => {
    expectClose(r.fromLogDensity((x) => (-x * x) / 2, line).expectation(Math.exp), Math.exp(0.5));
  });

  test("counts a second narrow peak that is named", () => {
    const peaks = r.mixture([r.normal(-300, 0.001), r.normal(500, 0.001)], [1, 3]);
    expectClose(r.fromLogDensity(peaks.logPdf, line, [-300, 500]).mean, 300);
  });

  test("allows a formula that is NaN at an end", () => {
    expectClose(r.fromLogDensity((x) => Math.log((x * x) / x), { lower: 0, upper: 1 }).mean, 2 / 3);
  });
});

describe.each([
  ["binomial", family(r.binomial, trials, between(0, 1))],
  ["beta-binomial", family(r.betaBinomial, trials, logBetween(0.2, 100), logBetween(0.2, 100))],
  ["Poisson", family(r.poisson, between(0, 200))],
  ["negative binomial", family(r.negativeBinomial, logBetween(0.5, 50), between(0.2, 0.95))],
  [
    "a discrete mixture",
    family(
      (p, q) => r.discreteMixture([r.binomial(40, p), r.binomial(30, q)], [2, 1]),
      between(0.3, 0.5),
      between(0.2, 0.9),
    ),
  ],
])("%s", (_, arbitrary) => discreteLaws(arbitrary));

describe("special cases", () => {
  test("a moment is infinite where it diverges, and NaN where it is undefined", () => {
    for (const heavy of [r.pareto, r.inverseGamma]) {
      expectClose(heavy(0.5, 1), { mean: Infinity, variance: Infinity });
      expect(heavy(1.5, 1).variance).toBe(Infinity);
    }
    expectClose(r.studentT(1), { mean: Number.NaN, variance: Infinity });
    expectClose(r.studentT(1.5), { mean: 0, variance: Infinity });
  });

  test.each([
    [0.5, 0.5, Number.NaN],
    [1, 1, 0.5],
    [0.5, 1, 0],
    [1, 0.5, 1],
    [1, 3, 0],
    [3, 0.5, 1],
    [2, 4, 0.25],
  ])("the mode of Beta(%d, %d) is %d", (a, b, mode) => expect(r.beta(a, b).mode).toBe(mode));

  test("a density takes its limit at the end of its support", () => {
    expectClose([r.beta(1, 3).pdf(0), r.beta(3, 1).pdf(1), r.gamma(1, 2).pdf(0)], [3, 3, 2]);
    expectClose([r.beta(0.5, 1).pdf(0), r.inverseGamma(2, 1).pdf(0)], [Infinity, 0]);
  });

  test("an HPD interval stops exactly at a boundary mode, even an infinite one", () => {
    expectClose(r.hpdInterval(r.beta(0.5, 1), 0.9), { lower: 0, upper: 0.81 });
    expectClose(r.hpdInterval(r.beta(1, 0.5), 0.9), { lower: 0.19, upper: 1 });
  });

  test("certain outcomes have all the mass", () => {
    expect([r.binomial(5, 0).pmf(0), r.binomial(5, 1).pmf(5), r.poisson(0).pmf(0)]).toEqual([1, 1, 1]);
    expect(r.binomial(5, 1).mode).toBe(5);
  });

  test("the named families are the ones that they claim to be", () => {
    expectClose(r.chiSquared(2).survival(3), Math.exp(-1.5));
    expectClose(r.studentT(1).cdf(1), 0.75);
    expectClose(r.inverseGamma(3, 2), { shape: 3, scale: 2, mean: 1 });
    expectClose(r.betaBinomial(9, 1, 1).pmf(4), 0.1);
    expectClose(r.betaFromMoments(0.3, 0.07), { mean: 0.3, sd: 0.07 });
  });
});
