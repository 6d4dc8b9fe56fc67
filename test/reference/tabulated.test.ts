import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  beta,
  dot,
  fromTable,
  gamma,
  inverseGamma,
  linspace,
  normal,
  range,
  sinhSpace,
  studentT,
  tabulate,
  tabulateJoint,
  tabulatePower,
  trapezoidWeights,
} from "../../reference/index.ts";
import { between, expectClose, expectRefusal, logBetween } from "./laws/index.ts";

function expectSame(found, exact, tolerance = 1e-6) {
  expectClose(found, { mean: exact.mean, sd: exact.sd }, 0, tolerance * exact.sd);
  for (const p of [0.01, 0.3, 0.95]) {
    const x = exact.quantile(p);
    expectClose(found.quantile(p), x, 0, tolerance * exact.sd);
    expectClose(
      [found.cdf(x), found.survival(x), found.pdf(x) * exact.sd],
      [p, 1 - p, exact.pdf(x) * exact.sd],
      0,
      tolerance,
    );
  }
}

describe("a table", () => {
  it("gives back the distribution that it was made from", () => {
    const distributions = fc.oneof(
      fc.tuple(between(-100, 100), logBetween(0.001, 100)).map((args) => normal(...args)),
      fc.tuple(logBetween(4, 200), logBetween(4, 200)).map((args) => beta(...args)),
      fc.tuple(logBetween(4, 200), logBetween(0.01, 100)).map((args) => gamma(...args)),
      logBetween(10, 50).map((df) => studentT(df)),
    );
    fc.assert(
      fc.property(distributions, (exact) => expectSame(fromTable(tabulate(exact)), exact)),
      { numRuns: 20 },
    );
  });

  it("is exact for a polynomial density, unnormalised and unevenly spaced", () => {
    const x = [0, 0.1, 0.15, 0.4, 0.7, 0.75, 0.9, 1];
    const found = fromTable({ x, density: x.map((t) => 7 * t ** 3 * (1 - t) ** 2) });
    expectSame(found, beta(4, 3), 1e-12);
    expectClose(found, { mode: 0.7, support: { lower: 0, upper: 1 } });
    expect(found.pdf(0)).toBe(0);
  });

  it("is good to 2e-7 sd at a tenth of an sd", () => {
    const x = linspace(-8, 8, 161);
    expectSame(fromTable({ x, density: x.map(normal(0, 1).pdf) }), normal(0, 1), 2e-7);
  });

  it("never interpolates below zero", () => {
    const { pdf } = fromTable({ x: range(8), density: [0, 0, 0, 1, 0, 0, 0, 0] });
    expect(pdf(4.5)).toBe(0);
  });

  it("of a power is that of the transformed variable", () => {
    expectSame(fromTable(tabulatePower(gamma(12, 3), -1)), inverseGamma(12, 3));
    expectClose(fromTable(tabulatePower(gamma(12, 3), 2)).mean, (12 * 13) / 9, 1e-6);
  });

  it("of a pair has a row for each x", () => {
    const [a, b] = [normal(0, 1), gamma(5, 1)];
    const { x, y, density } = tabulateJoint((u, v) => a.pdf(u) * b.pdf(v), [a, b]);
    expectClose([x[0], y.at(-1)], [a.quantile(1e-6), b.quantile(1 - 1e-6)]);
    expectClose(dot(density[50], trapezoidWeights(y)), a.pdf(x[50]), 1e-3);
  });

  it("has the grid and weights that their formulas give", () => {
    expectClose(sinhSpace(1, 1 + 2 * Math.sinh(2), 3, 1, 2), [1, 1 + 2 * Math.sinh(1), 1 + 2 * Math.sinh(2)]);
    expect(trapezoidWeights([1, 2, 6])).toEqual([0.5, 2.5, 2]);
  });

  it("is refused when malformed", () => {
    const [x, density] = [range(6), Array(6).fill(1)];
    expectRefusal(() => fromTable({ x, density: [1] }), "same length");
    expectRefusal(() => fromTable({ x: range(5), density: range(5) }), "the number of points");
    expectRefusal(() => fromTable({ x: x.with(5, Infinity), density }), "x must be finite");
    expectRefusal(() => fromTable({ x: x.with(1, 0), density }), "ascending");
    expectRefusal(() => fromTable({ x, density: density.with(2, -1) }), "the density must be non-negative");
    expectRefusal(() => fromTable({ x, density: density.map(() => 0) }), "positive somewhere");
    expectRefusal(() => tabulatePower(normal(0, 1), 2), "X must be positive");
    expectRefusal(() => tabulatePower(gamma(2, 1), 0), "the power");
  });
});
