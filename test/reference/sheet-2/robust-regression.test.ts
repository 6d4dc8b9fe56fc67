import * as r from "bayes-grader/reference";
import { expect, test } from "vitest";
import { expectClose, expectRefusal } from "../laws/index.ts";

const x = r.range(10);
const y = x.map((at) => 3 + 0.5 * at + Math.sin(7 * at));
const model = { x, y, coefficientSd: 1e6, logScalePrior: (sigma) => -Math.log(sigma) };

test.each([undefined, 4])("with ν = %s, the joint table sums to the slope's own", (degreesOfFreedom) => {
  const { slope, scale, slopeAndScale } = r.regressionPosterior({ ...model, degreesOfFreedom }, 21);
  expect([slopeAndScale.x, slopeAndScale.y]).toEqual([slope.x, scale.x]);
  const sums = slopeAndScale.density.map((row) => r.dot(row, scale.x));
  expectClose(r.normalise(sums), r.normalise(slope.density));
});

test("under normal noise and flat priors, the coefficients' correlation is −x̄ / rms(x)", () => {
  expectClose(r.regressionPosterior(model, 21).correlation, -4.5 / Math.sqrt(28.5), 1e-6);
});

test("the prior on the slope tilts its posterior", () => {
  const centred = { ...model, x: x.map((at) => at - 4.5), y: y.map((value) => value - r.mean(y)) };
  const [wide, narrow] = [1e6, 30].map(
    (sd) => r.regressionPosterior({ ...centred, coefficientSd: sd }, 21).slope,
  );
  const logRatio = (i) => Math.log(narrow.density[i] / wide.density[i]);
  expectClose(logRatio(12) - logRatio(8), (wide.x[8] ** 2 - wide.x[12] ** 2) / (2 * 30 ** 2), 1e-3);
});

test("500 points, whose likelihood overflows a product, still give the likeliest scale", () => {
  const many = r.linspace(-1, 1, 500);
  const data = { x: many, y: many.map((at) => Math.cos(700 * at)) };
  const { scale } = r.regressionPosterior({ ...model, ...data, degreesOfFreedom: 0.2 }, 21);
  const logLikelihood = (sigma) => r.sum(data.y.map(r.studentT(0.2, 0, sigma).logPdf));
  expectClose(r.fromTable(scale).mode, r.maximise(logLikelihood, 0.01, 10), 0.2);
});

test("1,000 points, which pin σ closely, give the exact spreads of the intercept and of σ", () => {
  const many = r.linspace(-1, 1, 1000);
  const noise = many.map((at) => Math.cos(700 * at));
  const { intercept, scale } = r.regressionPosterior({ ...model, x: many, y: noise }, 61);
  // Both x and the noise are symmetric, so the fitted slope is 0, and σ² is InverseGamma((n − 2) / 2, S / 2).
  const meanVariance = r.sumOfSquares(noise) / (1000 - 4);
  expectClose(r.fromTable(intercept).variance, meanVariance / 1000, 1e-3);
  expectClose(
    r.fromTable(scale).expectation((sigma) => sigma ** 2),
    meanVariance,
    1e-4,
  );
});

test("x and y must pair up", () => {
  expectRefusal(() => r.regressionPosterior({ ...model, y: [1] }), "x and y must have the same length");
});
