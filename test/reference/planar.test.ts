import {
  chebyshevInterpolant,
  fromCostlyDensity,
  fromPlanarLogDensity,
  multivariateNormal,
  normal,
} from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  between,
  continuousLaws,
  expectClose,
  expectCloseLogs,
  expectRefusal,
  logBetween,
} from "./laws/index.ts";

const square = (lower, upper) => [
  { lower, upper },
  { lower, upper },
];

/** The log density of a correlated normal pair, times e³. */
const bell =
  ([meanX, meanY], [sdX, sdY], rho) =>
  (x, y) => {
    const [u, v] = [(x - meanX) / sdX, (y - meanY) / sdY];
    const spread = 1 - rho ** 2;
    return (
      3 -
      (u * u - 2 * rho * u * v + v * v) / (2 * spread) -
      Math.log(2 * Math.PI * sdX * sdY * Math.sqrt(spread))
    );
  };

describe("a distribution on the plane", () => {
  test("finds a normal of any size anywhere in its support", () => {
    const [centre, scale] = [between(-10, 10), logBetween(1e-3, 1)];
    const matches = fc.property(centre, centre, scale, scale, between(-0.98, 0.98), (x, y, sdX, sdY, rho) => {
      const { mean, covariance, correlation, logNormaliser } = fromPlanarLogDensity(
        bell([x, y], [sdX, sdY], rho),
        square(-20, 20),
      );
      const standardised = [
        (mean[0] - x) / sdX,
        (mean[1] - y) / sdY,
        covariance[0][0] / sdX ** 2,
        covariance[1][1] / sdY ** 2,
      ];
      expectClose([...standardised, correlation, logNormaliser], [0, 0, 1, 1, rho, 3], 0, 1e-7);
    });
    fc.assert(matches, { numRuns: 30 });
  });

  const exact = multivariateNormal(
    [1, -2],
    [
      [0.25, -0.6],
      [-0.6, 4],
    ],
  );
  const planar = fromPlanarLogDensity(bell([1, -2], [0.5, 2], -0.6), square(-30, 30));

  test("has the density, mode and expectations of its normal", () => {
    expectCloseLogs(planar.logPdf(0.2, 1), exact.logPdf([0.2, 1]));
    expectClose(planar.findMode(), [1, -2], 1e-6);
    expectClose(
      planar.expectation((x, y) => x * y),
      -2.6,
      1e-8,
    );
  });

  test.each([
    [() => planar.marginal(0), normal(1, 0.5)],
    [() => planar.marginal(1), normal(-2, 2)],
    [() => planar.combination(-2, 0, 5), normal(3, 1)],
    [() => planar.combination(3, -0.5, 1), normal(5, Math.sqrt(5.05))],
  ])("has normal marginals and combinations (%#)", (project, expected) => {
    const summary = (d) => [d.mean, d.sd, d.quantile(0.01), d.quantile(0.7)];
    expectClose(summary(project()), summary(expected), 1e-7);
    expectCloseLogs(project().logNormaliser, 0, 1e-7);
  });

  test("has a table with a row for each x", () => {
    const { x, y, density } = planar.table(5);
    expect([x[0], y[4], planar.table().x.length]).toEqual([planar.bulk[0].lower, planar.bulk[1].upper, 81]);
    expectClose(density[1][2], exact.pdf([x[1], y[2]]));
  });

  test("stops at the edges of its support", () => {
    const wedge = fromPlanarLogDensity(
      (x, y) => Math.log(x + 2 * y),
      [
        { lower: 0, upper: 1 },
        { lower: 0, upper: 2 },
      ],
    );
    expectClose([wedge.logNormaliser, ...wedge.mean], [Math.log(5), 8 / 15, 19 / 15]);
    expectClose([wedge.logPdf(1, 2), wedge.logPdf(0, 1)], [0, Math.log(0.4)], 0, 1e-9);
    expect([wedge.logPdf(1.1, 1), wedge.logPdf(0.5, -0.1)]).toEqual([-Infinity, -Infinity]);
    expectClose(wedge.findMode(), [1, 2]);
    expectClose(wedge.combination(1, 1).cdf(1), 0.1);
  });

  test("refuses what it cannot integrate", () => {
    expectRefusal(
      () =>
        fromPlanarLogDensity(
          () => 0,
          [
            { lower: 0, upper: 1 },
            { lower: 1, upper: 1 },
          ],
        ),
      "lower end must be below",
    );
    expectRefusal(() => fromPlanarLogDensity(() => -Infinity, square(0, 1)), "positive somewhere");
    expectRefusal(() => fromPlanarLogDensity(bell([0, 0], [1, 1], 0.9999999), square(-9, 9)), "too thin");
    expectRefusal(() => planar.marginal(2), "must involve x or y");
    expectRefusal(() => planar.logPdf(Number.NaN, 0), "x and y must be finite");
  });
});

describe("a distribution from a costly density", () => {
  const tent = (peak) =>
    fromCostlyDensity((x) => (x < peak ? x / peak : (1 - x) / (1 - peak)), { lower: 0, upper: 1 }, [peak]);
  continuousLaws(
    between(0.2, 0.8).map((peak) =>
      fromCostlyDensity((x) => 0.1 + x * Math.exp(-x / peak), { lower: 0, upper: 2 }),
    ),
    { numRuns: 2 },
  );

  test("refuses a density that is zero everywhere", () => {
    expectRefusal(() => fromCostlyDensity(() => 0, { lower: 0, upper: 1 }), "positive somewhere");
  });

  test("is exact on either side of a kink", () => {
    expectClose([tent(0.2).mean, tent(0.2).cdf(0.2), tent(0.2).pdf(0.6)], [0.4, 0.2, 1]);
  });
});

describe("Chebyshev interpolation", () => {
  test("reproduces a polynomial of lower degree, on and between its points", () => {
    const nodes = [];
    const cubic = (x) => x ** 3 - 2 * x + 7;
    const interpolant = chebyshevInterpolant((x) => nodes.push(x) && cubic(x), -1, 3, 4);
    expectClose(
      nodes,
      [1, 3, 5, 7].map((k) => 1 + 2 * Math.cos((k * Math.PI) / 8)),
    );
    for (const x of [-1, 0.3, 3, ...nodes]) expectClose(interpolant(x), cubic(x));
  });

  test("refuses an empty or infinite range, and no points", () => {
    expectRefusal(() => chebyshevInterpolant(Math.sin, 1, 1, 4), "must be finite");
    expectRefusal(() => chebyshevInterpolant(Math.sin, 0, Infinity, 4), "must be finite");
    expectRefusal(() => chebyshevInterpolant(Math.sin, 0, 1, 0), "count must be");
  });
});
