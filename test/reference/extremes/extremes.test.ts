import * as r from "bayes-grader/reference";
import { describe, expect, test } from "vitest";
import { checkedInverse } from "../../../reference/numerics/special/checked-inverse.ts";
import { expectClose, expectCloseLogs, expectRefusal } from "../laws/index.ts";
import pins from "./pins.json";

const predictive = (shape, rate, exposure) => r.gammaPoissonPredictive(r.gamma(shape, rate), exposure);

const values = {
  probabilityWithinSigmas: r.probabilityWithinSigmas,
  "gamma quantile": (shape, p) => r.gamma(shape, 1).quantile(p),
  "inverseGamma quantile": (shape, p) => r.inverseGamma(shape, 1).quantile(p),
  "beta quantile": (a, b, p) => r.beta(a, b).quantile(p),
  "studentT quantile": (df, p) => r.studentT(df).quantile(p),
  "studentT cdf": (df, t) => r.studentT(df).cdf(t),
  "inverseGamma hpd lower": (shape, scale, level) => r.hpdInterval(r.inverseGamma(shape, scale), level).lower,
  "gammaPoisson survival": (shape, rate, exposure, k) => predictive(shape, rate, exposure).survival(k),
  "gammaPoisson cdf": (shape, rate, exposure, k) => predictive(shape, rate, exposure).cdf(k),
};

const logarithms = {
  flatPriorLogEvidence: (x, sd, lower, upper) => r.flatPriorLogEvidence(x, sd, { lower, upper }),
  "studentT logPdf": (df, t) => r.studentT(df).logPdf(t),
  "betaBinomial logPmf": (n, a, b, k) => r.betaBinomial(n, a, b).logPmf(k),
  "dirichlet logEvidence": (a, b, c, ...counts) =>
    r.updateDirichletMultinomial(r.dirichlet([a, b, c]), counts).logEvidence,
  "gammaPoisson logEvidence": (shape, rate, exposure, count) =>
    r.updateGammaPoisson(r.gamma(shape, rate), { count, exposure }).logEvidence,
  "uniformPareto logEvidence": (shape, scale, x) =>
    r.updateUniformPareto(r.pareto(shape, scale), [x]).logEvidence,
  "negativeBinomial logPmf": (successes, p, k) => r.negativeBinomial(successes, p).logPmf(k),
  "poisson logPmf": (mean, k) => r.poisson(mean).logPmf(k),
  "gamma logPdf": (shape, rate, x) => r.gamma(shape, rate).logPdf(x),
  "inverseGamma logPdf": (shape, scale, x) => r.inverseGamma(shape, scale).logPdf(x),
  "binomial logPmf": (n, p, k) => r.binomial(n, p).logPmf(k),
  "beta logPdf": (a, b, x) => r.beta(a, b).logPdf(x),
  logMultivariateBeta: (...alpha) => r.logMultivariateBeta(alpha),
  logMultinomialCoefficient: (...counts) => r.logMultinomialCoefficient(counts),
};

describe("at extreme arguments, mpmath agrees with", () => {
  for (const [name, rows] of Object.entries(pins)) {
    for (const row of rows) {
      const [args, expected] = [row.slice(0, -1), row.at(-1)];
      test(`${name} at ${args.join(", ")}`, () => {
        if (name in values) expectClose(values[name](...args), expected);
        else expectCloseLogs(logarithms[name](...args), expected);
      });
    }
  }
});

test("an HPD interval finds the end of a very thin upper tail, as it does of a lower one", () => {
  const [shape, scale, level, lower] = pins["inverseGamma hpd lower"][0];
  const { logPdf, cdf, survival, mode } = r.inverseGamma(shape, scale);
  const negated = r.continuousDistribution({
    support: { lower: -Infinity, upper: 0 },
    mean: -Infinity,
    variance: Infinity,
    mode: -mode,
    logPdf: (x) => logPdf(-x),
    cdf: (x) => survival(-x),
    survival: (x) => cdf(-x),
    quantile: (p) => -scale / r.inverseIncompleteGamma(p, shape),
  });
  expectClose(r.hpdInterval(negated, level).upper, -lower);
});

test("an HPD interval finds the end of a thin tail on the longer side of the mode", () => {
  // The density rises as (x / 10)^(1/10) up to 10, and then falls as e^(10 − x).
  const [rise, total] = [10 / 1.1, 10 / 1.1 + 1];
  const cdf = (x) => (x < 10 ? (rise * (x / 10) ** 1.1) / total : 1 - Math.exp(10 - x) / total);
  const cliff = r.continuousDistribution({
    support: { lower: 0, upper: Infinity },
    mode: 10,
    logPdf: (x) => (x < 10 ? Math.log(x / 10) / 10 : 10 - x) - Math.log(total),
    cdf,
    survival: (x) => 1 - cdf(x),
    quantile: (p) => (p < cdf(10) ? 10 * ((p * total) / rise) ** (1 / 1.1) : 10 - Math.log((1 - p) * total)),
  });
  const height = 0.01 * total;
  expectClose(r.hpdInterval(cliff, 0.99), { lower: 10 * height ** 10, upper: 10 - Math.log(height) }, 1e-5);
});

test("a checked inverse keeps a right guess, and replaces any other", () => {
  const excess = (x) => x * x - 2;
  const nearlyRight = Math.SQRT2 * (1 + 5e-13);
  expect(checkedInverse(excess, nearlyRight)).toBe(nearlyRight);
  for (const guess of [Number.NaN, -1, 0, Math.SQRT2 - 5e-12, Math.SQRT2 + 5e-12, Infinity]) {
    expectClose(checkedInverse(excess, guess), Math.SQRT2, 1e-15);
  }
});

test("an HPD interval too long for a double is refused", () => {
  expectRefusal(() => r.hpdInterval(r.inverseGamma(0.001, 0.001), 0.95), "beyond the largest number");
});

test.each([1e-17, 3e-18, 7e-19, 1e-20])("a discrete quantile is found beyond 2⁵³: geometric, p = %d", (p) => {
  expectClose(r.negativeBinomial(1, p).quantile(0.5), Math.LN2 / p);
});

test.each([1e-200, 1e200])("a normal keeps an sd of %d, whose square is no double", (sd) => {
  expect(r.normal(0, sd).sd).toBe(sd);
});

test("inverse functions reach the ends of their ranges", () => {
  expect([0, 1].map((p) => r.inverseIncompleteGamma(p, 2))).toEqual([0, Infinity]);
  expect([0, 1].map((p) => r.inverseIncompleteGamma(p, 2, "upper"))).toEqual([Infinity, 0]);
  expect([0, 1].map((p) => r.inverseIncompleteBeta(p, 2, 300))).toEqual([0, 1]);
  expect([0, 0.5, 1].map((p) => r.standardTQuantile(p, 3))).toEqual([-Infinity, 0, Infinity]);
  expect(r.standardTQuantile(1e-200, 0.5)).toBe(-Infinity);
});

test("densities of large shapes vanish at the ends of their supports", () => {
  const densities = [r.gamma(1e5, 1e9).pdf(0), r.gamma(1e5, 1e9).pdf(1e300), r.beta(1e5, 1e5).pdf(1)];
  expect(densities).toEqual([0, 0, 0]);
});

test.each([
  ["odds must be", () => r.negativeBinomialFromOdds(1, 0)],
  ["a must be", () => r.logMultichoose(0, 1)],
  ["k must be", () => r.logMultichoose(1, 0.5)],
  ["the length of alpha must be", () => r.logMultivariateBeta([])],
  ["b must be", () => r.betaBinomial(3, 2, -1)],
  ["counts must be", () => r.updateDirichletMultinomial(r.dirichlet([1, 1]), [1, -1])],
])("refuses case %#: %s", (words, call) => expectRefusal(call, words));
