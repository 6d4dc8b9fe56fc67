import * as r from "bayes-grader/reference";
import { describe, expect, test } from "vitest";
import { expectClose, expectRefusal } from "./laws/index.ts";

describe("special functions and matrices", () => {
  test("the incomplete gamma function is complete at infinity", () => {
    expect([r.incompleteGamma(Infinity, 2), r.incompleteGamma(Infinity, 2, "upper")]).toEqual([1, 0]);
  });

  test("there is exactly one way to choose none, or all", () => {
    for (const n of r.range(30)) expect([r.logChoose(n, 0), r.logChoose(n, n)]).toEqual([0, 0]);
  });

  test("Student's cdf keeps its digits in the far tail, where Cauchy's is 1 / (π |t|)", () => {
    expectClose(r.standardTCdf(-1e12, 1), 1e-12 / Math.PI);
  });

  test.each([1e-12, 1, 1e12])("symmetry is judged beside the diagonal, at the scale %d", (scale) => {
    const skewedBy = (skew) => {
      const rows = r.identityMatrix(3).with(0, [1, skew, 0]);
      return r.scaleMatrix(rows, scale);
    };
    expectClose(r.cholesky(skewedBy(1e-10))[2][2], Math.sqrt(scale));
    expectRefusal(() => r.cholesky(skewedBy(1e-6)), "must be symmetric");
  });

  test("a search among candidates keeps a spike that refining would lose", () => {
    expect(r.maximiseAmong((x) => (x === 1 ? 5 : x), [0, 1, 3])).toBe(1);
  });

  test("a function that climbs for ever has no peak, though it curves downwards", () => {
    expectRefusal(() => r.findPeak(([x]) => Math.log(x), [1]), "no peak was found");
  });
});

describe("root finding and quadrature", () => {
  test("a root is found at once where x is a quadratic in f(x)", () => {
    // x = 3 + y + y² / 20, so the first step through three points is exact.
    const tried = [];
    const f = (x) => {
      tried.push(x);
      return 10 * (Math.sqrt(1 + (x - 3) / 5) - 1);
    };
    expectClose(r.findRoot(f, 0, 4), 3, 1e-14);
    expectClose(tried[3], 3, 1e-14);
  });

  test("an integrand is never evaluated at either end", () => {
    expectClose(
      r.integrate((x) => 1 / Math.sqrt((x - 1) * (2 - x)), 1, 2),
      Math.PI,
      1e-7,
    );
  });

  test("a rectangle with one empty side is refused", () => {
    const support = [1, 0].map((upper) => ({ lower: 0, upper }));
    expectRefusal(() => r.fromPlanarLogDensity(() => 0, support), "each side's lower end must be below");
  });
});

describe("distributions", () => {
  test("name the argument that is not a number", () => {
    const [continuous, discrete] = [r.normal(0, 1), r.poisson(1)];
    for (const f of [continuous.pdf, continuous.cdf]) expectRefusal(() => f(Number.NaN), "x must be");
    for (const f of [discrete.pmf, discrete.cdf]) expectRefusal(() => f(Number.NaN), "k must be");
  });

  test("ask their formulas nothing at the ends of the support", () => {
    const unknown = () => Number.NaN;
    const support = { lower: 2, upper: 3 };
    const d = r.continuousDistribution({ support, cdf: unknown, survival: unknown, quantile: unknown });
    expect([d.cdf(2), d.cdf(3), d.quantile(0), d.quantile(1)]).toEqual([0, 1, 2, 3]);
  });

  test("a beta with a = 1 and b < 1 peaks at 1, and its mirror image at 0", () => {
    expect([r.beta(1, 0.5).mode, r.beta(0.5, 1).mode]).toEqual([1, 0]);
    expect([r.betaBinomial(6, 3, 1).mode, r.betaBinomial(6, 1, 3).mode]).toEqual([6, 0]);
  });

  test("a multivariate normal turns standard normals z into mean + L z", () => {
    const covariance = [
      [4, 2],
      [2, 10],
    ];
    const d = r.multivariateNormal([10, 20], covariance);
    expectClose(d.fromStandard([1, 2]), [12, 27]);
    expectRefusal(() => d.marginal(2), "mean must be finite");
  });

  test("a peaked density is the same whatever constant is added to its logarithm", () => {
    const box = [0, 1].map(() => ({ lower: -50, upper: 50 }));
    const { marginals } = r.fromPeakedLogDensity(([x, y]) => 800 - (x * x + y * y) / 2, [1, 1], box);
    expectClose([marginals[0].sd, marginals[1].sd], [1, 1], 1e-4);
  });

  test("the table of a power holds a normalised density", () => {
    const { x, density } = r.tabulatePower(r.gamma(3, 2), -1 / 2);
    expectClose(r.dot(r.trapezoidWeights(x), density), 1, 1e-3);
  });

  test("a table is interpolated from the six points around, and no others", () => {
    const x = r.range(20);
    const { pdf } = r.fromTable({ x, density: x.map((at) => (at >= 7 && at <= 12 ? 1 : 3)) });
    expectClose(pdf(9.5), pdf(9));
    expectRefusal(() => r.fromTable({ x, density: [1] }), "x and the density must");
  });

  test("a mixture whose component has no cdf refuses a quantile, and does not search for ever", () => {
    const broken = { ...r.normal(0, 1), cdf: () => Number.NaN };
    expectRefusal(() => r.mixture([broken], [1]).quantile(0.1), "must be a number");
  });
});

describe("random draws", () => {
  test("a gamma variate rejects a candidate just beyond Marsaglia and Tsang's bound", () => {
    // With shape 4/3 and z = 3, the candidate is 8, and its chance is exp(9/2 − 7 + ln 8) = 0.657.
    const drawWith = (u) => {
      const stream = [r.standardNormalCdf(3), u, 0.5, 0.5];
      return r.gammaVariate(() => stream.shift(), 4 / 3);
    };
    expectClose([drawWith(0.65), drawWith(0.66)], [8, 1]);
  });

  test("an autoregressive proposal has the normal density, but for a constant", () => {
    const { logDensity } = r.autoregressiveProposal(0.5, 2);
    expectClose(logDensity(4, 7) - logDensity(4, 2), r.normalLogPdf(7, 2, 2) - r.normalLogPdf(2, 2, 2));
  });
});

describe("models", () => {
  test("a prior's power may be anything below the count plus 1", () => {
    expect(r.poissonMeanPosterior(2, 2.5).shape).toBe(0.5);
  });

  test("heads must fall strictly below the Bayes factor, in however few tosses", () => {
    const atThree = r.coinBiasLogBayesFactor({ successes: 3, trials: 10 });
    expect(r.headsBelowBayesFactor(10, atThree + 1e-9)).toEqual({ lower: 3, upper: 7 });
    expect(r.headsBelowBayesFactor(10, r.coinBiasLogBayesFactor({ successes: 0, trials: 10 })).lower).toBe(1);
    expect(r.headsBelowBayesFactor(1, 1)).toEqual({ lower: 0, upper: 1 });
  });

  test("the test of flatness keeps Ωm within the range for its own curvature", () => {
    const seen = [];
    const logLikelihood = (densities) => {
      seen.push(densities.omegaM - (2 + r.curvature(densities)));
      return 0;
    };
    r.flatnessLogBayesFactor(logLikelihood, 1, (omegaK) => 2 + omegaK);
    expect(r.maximum(seen)).toBeLessThan(1e-12);
  });
});
