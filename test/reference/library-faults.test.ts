import * as r from "bayes-grader/reference";
import { describe, expect, test } from "vitest";
import { expectClose } from "./laws/index.ts";

// Each case is one that a well-known library gets wrong. Expected values are exact, or from mpmath at 40 digits.
describe("where libraries go wrong", () => {
  test.each([
    ["@stdlib gammainc 0.3.1, large shapes", () => r.gamma(1365, 1).cdf(1318), 0.1006277423557606],
    ["@stdlib gammaincinv 0.2.3, large shapes", () => r.gamma(1365, 1).quantile(0.1006277423557606), 1318],
    ["@stdlib normal-quantile, small p", () => r.standardNormalQuantile(1e-12), -7.034483825301132],
    ["@stdlib normal-quantile, tiny p", () => r.standardNormalQuantile(1e-20), -9.262340089798407],
    ["@stdlib t-cdf, near zero", () => r.studentT(1).cdf(-1e-8), 0.5 - 1e-8 / Math.PI],
    ["lib-r-math pt, far tail", () => r.studentT(1000).cdf(-6), 1.377684586688735e-9],
    ["lib-r-math pbeta", () => r.beta(2, 3).cdf(0.4), 0.5248],
    ["mathjs erf, far tail", () => r.standardNormalCdf(-14), 7.7935368191928e-45],
    ["the log of a cdf, beyond underflow", () => r.standardNormalLogCdf(-40), -804.6084420137538],
    ["jstat betaln, large shapes", () => r.logBeta(1e5, 1e5), -138633.9270613481],
    ["mathjs combinations, overflow", () => r.logChoose(400, 200), 274.0367235984304],
    ["mathjs gamma, overflow", () => r.logGamma(200) - r.logGamma(199), Math.log(199)],
    ["SciPy betabinom.sf, tiny tails", () => r.betaBinomial(100, 2, 60).atLeast(80), 1.794295098061431e-25],
    ["mathjs lusolve, small scales", () => r.solve(r.diagonalMatrix([1e-16, 2e-16]), [1, 1]), [1e16, 5e15]],
  ])("%s", (_, compute, expected) => expectClose(compute(), expected, 1e-12));

  test("mathjs det, strong correlation", () => {
    const correlation = r.range(20).map((i) => r.range(20).map((j) => 0.99 ** Math.abs(i - j)));
    expectClose(r.logDeterminant(correlation), 19 * Math.log(1 - 0.99 ** 2), 1e-12);
  });

  test("fixed Gauss rules, narrow peaks and singular ends", () => {
    expectClose(r.integrate(r.beta(1e5, 1e5).pdf, 0, 1, { breakPoints: [0.5] }), 1, 1e-10);
    expectClose(r.integrate(r.beta(0.5, 0.5).pdf, 0, 1), 1, 1e-8);
  });

  test("pure-rand, first draws of small seeds", () => {
    const firsts = r.range(200).map((seed) => r.seededRandom(seed)());
    expect(Math.abs(r.mean(firsts) - 0.5)).toBeLessThan(0.1);
  });
});
