import * as r from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { between, covarianceMatrix, expectClose, listOf } from "./laws/index.ts";

describe("lists", () => {
  test("summaries", () => {
    const values = [2, -1, 8];
    expect([r.sum, r.mean, r.sampleVariance, r.maximum].map((f) => f(values))).toEqual([9, 3, 21, 8]);
    expect([r.sumOfSquares(values), r.sumOfSquares(values, 0), r.dot(values, [1, 2, 3])]).toEqual([
      42, 69, 24,
    ]);
    expect(r.cumulativeSum(values)).toEqual([2, 1, 9]);
    expect(r.maximum([])).toBe(-Infinity);
  });

  test("grids end exactly where they are told to", () => {
    expect(r.linspace(1, 2, 5)).toEqual([1, 1.25, 1.5, 1.75, 2]);
    expect(r.linspace(0, 0.1, 4).at(-1)).toBe(0.1);
  });

  test("sums of logarithms neither overflow nor underflow", () => {
    expectClose(r.logSumExp([1000, 1000, -1000]), 1000 + Math.LN2, 1e-15);
    expectClose([[], [-Infinity], [0, Infinity]].map(r.logSumExp), [-Infinity, -Infinity, Infinity]);
    expectClose(r.normaliseLogs([-2000, -2000 + Math.log(3)]), [0.25, 0.75]);
  });
});

describe("integrate", () => {
  const gaussian = (x) => Math.exp(-x * x);
  test.each([
    ["a polynomial", (x) => x ** 3, -1, 3, [], 20],
    ["an empty range", Math.exp, 2, 2, [], 0],
    ["the whole line", gaussian, -Infinity, Infinity, [], Math.sqrt(Math.PI)],
    ["a lower half-line", Math.exp, -Infinity, 1, [], Math.E],
    ["a heavy upper tail", (x) => x ** -1.5, 4, Infinity, [], 1],
    ["a singularity at the lower end", (x) => x ** -0.9, 0, 1, [], 10],
    ["a singularity at the upper end", (x) => Math.log(-x), -1, 0, [], -1],
    ["a named singularity inside", (x) => Math.abs(x) ** -0.5, -1, 4, [0], 6],
    ["an unnamed jump", (x) => (x < 0.3 ? 1 : 2), 0, 1, [], 1.7],
    ["an oscillation", Math.sin, 0, 101 * Math.PI, [], 2],
    ["a named narrow peak", (x) => gaussian((x - 70) * 1e4), 0, Infinity, [70], Math.sqrt(Math.PI) / 1e4],
    ["a tiny integrand", (x) => 1e-200 * Math.cos(x), 0, 1, [], 1e-200 * Math.sin(1)],
    ["stray and repeated break points", (x) => x, 0, 20, [10, 99, 2, -5, 2, 20], 200],
  ])("handles %s", (_, f, lower, upper, breakPoints, exact) => {
    expectClose(r.integrate(f, lower, upper, { breakPoints }), exact, 1e-10);
  });

  test("ends when the parts cancel", () => expectClose(r.integrate(Math.sin, -2, 2), 0, 0, 1e-14));

  test("does less work for a looser tolerance", () => {
    const [loose, tight] = [1e-3, 1e-12].map((tolerance) => {
      const f = vi.fn(gaussian);
      expectClose(r.integrate(f, 0, Infinity, { tolerance }), Math.sqrt(Math.PI) / 2, tolerance);
      return f.mock.calls.length;
    });
    expect(loose).toBeLessThan(tight);
    expect(tight).toBeLessThan(1000);
  });
});

test("an n-point Gauss-Legendre rule is exact to degree 2n - 1", () => {
  for (const n of [1, 2, 3, 10, 64, 301]) {
    const { nodes, weights } = r.gaussLegendre(n, 0.5, 1);
    const powers = nodes.map((x) => x ** (2 * n - 1));
    expectClose(r.dot(weights, powers), (1 - 0.25 ** n) / (2 * n), 1e-12);
  }
  expectClose(r.gaussLegendre(2), { nodes: [-(3 ** -0.5), 3 ** -0.5], weights: [1, 1] }, 1e-15);
});

describe("findRoot", () => {
  test.each([
    ["a cubic", (x) => x ** 3 - 2, 0, 5, Math.cbrt(2), 16],
    ["a falling curve, with the limits reversed", (x) => Math.cos(x) - x, 1, 0, 0.7390851332151607, 9],
    ["a steep curve", (x) => Math.exp(x) - 1e6, -50, 50, Math.log(1e6), 25],
    ["an infinite value at a limit", Math.log, 0, 7, 1, 15],
    ["a root at a limit", (x) => x - 2, 2, 3, 2, 2],
    ["a tiny root", (x) => x - 1e-200, 0, 1, 1e-200, 5],
    ["a jump", (x) => (x < 0.3 ? -1 : 1), 0, 1, 0.3, 60],
    ["a flat crossing", (x) => (x - 1) ** 9, -2, 7, 1, 200],
  ])("solves %s in few steps", (_, f, lower, upper, root, calls) => {
    const counted = vi.fn(f);
    expectClose(r.findRoot(counted, lower, upper), root, 2e-15);
    expect(counted.mock.calls.length).toBeLessThanOrEqual(calls);
  });

  test("stops at the tolerance", () => {
    const jump = vi.fn((x) => (x < 0.3 ? -1 : 1));
    expectClose(r.findRoot(jump, 0, 1, 1e-3), 0.3, 0, 1e-3);
    expect(jump.mock.calls.length).toBeLessThan(15);
  });
});

describe("optimisation", () => {
  test("finds a minimum anywhere in the range, or the end nearest to one outside", () => {
    fc.assert(
      fc.property(between(-4, 9), (centre) => {
        const found = r.minimise((x) => Math.abs(x - centre), -2, 7);
        expectClose(found, Math.min(Math.max(centre, -2), 7), 0, 1e-12);
      }),
    );
    expect(r.maximise((x) => -x, 0, 1)).toBe(0);
  });

  test("finds the highest of several peaks", () => {
    const found = r.maximiseAmong((x) => Math.sin(x) - x / 2, [8, 0, 14, 2, 10, 4, 0.9, 6, 12]);
    expectClose(found, Math.PI / 3, 1e-7);
  });
});

describe("linear algebra", () => {
  test("solutions, inverses and factors multiply back", () => {
    fc.assert(
      fc.property(covarianceMatrix(4), listOf(between(-5, 5), 4), (a, b) => {
        const factor = r.cholesky(a);
        expect(factor[0].slice(1)).toEqual([0, 0, 0]);
        expectClose(r.matrixProduct(factor, r.transpose(factor)), a, 0, 1e-12);
        expectClose(r.matrixTimesVector(a, r.solve(a, b)), b, 0, 1e-12);
        expectClose(r.matrixProduct(a, r.inverse(a)), r.identityMatrix(4), 0, 1e-12);
        expectClose(r.logDeterminant(r.inverse(a)), -r.logDeterminant(a), 0, 1e-12);
      }),
      { numRuns: 20 },
    );
  });

  test("small cases come out as by hand, and leave their arguments alone", () => {
    const a = [0, 2].map((first) => Object.freeze([first, first + 1]));
    expect(r.addMatrices(a, r.scaleMatrix(a, 2)).flat()).toEqual([0, 3, 6, 9]);
    expect(r.quadraticForm(a, [1, 2])).toBe(18);
    expectClose(r.solve(a, [2, 8]), [1, 2]);
    expect(r.matrixProduct([[1, 2]], a)).toEqual([[4, 7]]);
  });
});
