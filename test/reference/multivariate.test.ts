import * as r from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between, covarianceMatrix, expectClose, listOf } from "./laws/index.ts";

/** Checks the total mass and the moments of `{ x, mass }` points against a distribution's own. */
function expectMoments(distribution, points, tolerance) {
  const { mean, covariance } = distribution;
  const average = (f) => r.sum(points.map(({ x, mass }) => mass * f(x)));
  const found = {
    total: average(() => 1),
    mean: mean.map((_, i) => average((x) => x[i])),
    covariance: mean.map((mi, i) => mean.map((mj, j) => average((x) => (x[i] - mi) * (x[j] - mj)))),
  };
  expectClose(found, { total: 1, mean, covariance }, tolerance, tolerance);
  for (const i of mean.keys())
    expectClose(distribution.marginal(i), { mean: mean[i], variance: covariance[i][i] });
}

const tensorGrid = ({ nodes, weights }, point) =>
  nodes.flatMap((u, i) => nodes.map((v, j) => point(u, v, weights[i] * weights[j])));

describe("multivariate normal", () => {
  test("has the mass and moments that quadrature gives", () => {
    const d = r.multivariateNormal(
      [1, -2],
      [
        [2, -0.9],
        [-0.9, 1.5],
      ],
    );
    const points = tensorGrid(r.gaussLegendre(90, -14, 14), (u, v, w) => ({
      x: [u, v],
      mass: w * d.pdf([u, v]),
    }));
    expectMoments(d, points, 1e-9);
  });

  test("turns standard normals into points at their own distance", () => {
    const vector = listOf(between(-3, 3), 3);
    fc.assert(
      fc.property(vector, covarianceMatrix(3), vector, (mean, covariance, z) => {
        const d = r.multivariateNormal(mean, covariance);
        expectClose(d.squaredDistance(d.fromStandard(z)), r.dot(z, z), 1e-9, 1e-12);
      }),
    );
  });
});

test("the Dirichlet has the mass and moments that quadrature gives", () => {
  const shapes = listOf(fc.integer({ min: 1, max: 8 }), 3);
  const hasMoments = fc.property(shapes, (alpha) => {
    const d = r.dirichlet(alpha);
    const points = tensorGrid(r.gaussLegendre(15, 0, 1), (u, v, w) => {
      const x = [u, (1 - u) * v, (1 - u) * (1 - v)];
      return { x, mass: w * (1 - u) * d.pdf(x) };
    });
    expectMoments(d, points, 1e-11);
  });
  fc.assert(hasMoments, { numRuns: 15 });
});

describe("multinomial", () => {
  test("has the mass and moments that enumeration gives", () => {
    const chances = listOf(between(0.1, 1), 3).map(r.normalise);
    const hasMoments = fc.property(fc.nat(12), chances, (n, p) => {
      const d = r.multinomial(n, p);
      const outcomes = r.range(n + 1).flatMap((i) => r.range(n - i + 1).map((j) => [i, j, n - i - j]));
      const points = outcomes.map((x) => ({ x, mass: d.pmf(x) }));
      expectMoments(d, points, 1e-11);
    });
    fc.assert(hasMoments, { numRuns: 15 });
  });

  test("gives no mass to another total, and allows a category that cannot occur", () => {
    expect(r.multinomial(3, [0.5, 0.5]).pmf([1, 1])).toBe(0);
    expectClose(r.multinomial(2, [0.5, 0.5, 0]).pmf([1, 1, 0]), 0.5);
  });
});
