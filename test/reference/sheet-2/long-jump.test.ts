import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { parse } from "yaml";
import {
  equalTailedInterval,
  fromTable,
  gamma,
  mean,
  range,
  regressionPosterior,
  studentT,
  sumOfSquares,
} from "../../../reference/index.ts";
import { expectClose, expectRefusal } from "../laws/index.ts";
import allKnown from "./known.json";

const exercise = new URL("../../../exercises/2.13-long-jump/exercise.yaml", import.meta.url);
vi.stubGlobal("given", parse(readFileSync(exercise, "utf8")).given);
const { centred, jumps, nuPrior, onInversePower, raw, years } = await import(
  "../../../exercises/2.13-long-jump/model.ts"
);

const known = allKnown["2.13"];

/** The readings of the priors: which power of 1 / σ has the gamma prior, and the sd of the coefficients'. */
const readings = {
  precision: { power: 2, coefficientSd: Math.sqrt(1000) },
  literal: { power: 1, coefficientSd: 1000 },
  literal_noise_precision_betas: { power: 1, coefficientSd: Math.sqrt(1000) },
  precision_noise_wide_betas: { power: 2, coefficientSd: 1000 },
};
const noises = { normal: undefined, student_t_nu_3: 3, student_t_nu_free: nuPrior.logPdf };
const designs = { raw_year: raw, centred };

function summaryOf(table) {
  const marginal = fromTable(table);
  const { lower, upper } = equalTailedInterval(marginal, 0.95);
  return {
    mean: marginal.mean,
    sd: marginal.sd,
    median: marginal.quantile(0.5),
    equal_tailed_95: [lower, upper],
  };
}

function tauOf(scale, power) {
  const { expectation, quantile } = fromTable(scale);
  const mean = expectation((sigma) => sigma ** -power);
  return {
    mean,
    sd: Math.sqrt(expectation((sigma) => (sigma ** -power - mean) ** 2)),
    median: quantile(0.5) ** -power,
  };
}

// A free ν costs twenty times as much, so it is pinned on a coarser grid, and under the main reading alone.
const cases = Object.keys(readings)
  .flatMap((reading) =>
    Object.keys(noises).flatMap((noise) =>
      Object.keys(designs).map((design) => ({ reading, noise, design })),
    ),
  )
  .filter(({ reading, noise }) => noise !== "student_t_nu_free" || reading === "precision");

describe("the long jump", () => {
  it.each(cases)("has the known posterior: $reading, $noise, $design", ({ reading, noise, design }) => {
    const { power, coefficientSd } = readings[reading];
    const [points, tolerance] = noise === "student_t_nu_free" ? [61, 3e-5] : [undefined, 1e-6];
    const model = {
      ...designs[design],
      coefficientSd,
      logScalePrior: onInversePower(power),
      degreesOfFreedom: noises[noise],
    };
    const posterior = regressionPosterior(model, points);
    const found = {
      beta0: summaryOf(posterior.intercept),
      beta1: summaryOf(posterior.slope),
      sigma: summaryOf(posterior.scale),
      tau: tauOf(posterior.scale, power),
      nu: noise === "student_t_nu_free" && summaryOf(posterior.degreesOfFreedom),
    };
    expectClose(found, known[reading][noise][design], tolerance);
  });

  it("has the known mean year", () => expectClose(mean(years), known.mean_year));
});

describe("with flat priors on the line and normal noise", () => {
  it.each([0.1, 10])("it is the textbook Student-t posterior, for a precision prior of rate %d", (rate) => {
    const posterior = regressionPosterior({
      ...raw,
      coefficientSd: 1e9,
      logScalePrior: onInversePower(2, gamma(0.1, rate)),
    });
    const [intercept, slope] = known.least_squares;
    const scatter = sumOfSquares(
      jumps.map((jump, i) => jump - intercept - slope * years[i]),
      0,
    );
    const precision = gamma(0.1 + 12, rate + scatter / 2);
    const exact = studentT(2 * precision.shape, slope, Math.sqrt(1 / precision.mean / sumOfSquares(years)));
    expectClose(fromTable(posterior.slope).quantile(0.9), exact.quantile(0.9), 1e-6);
    expectClose(fromTable(posterior.scale).quantile(0.1), precision.quantile(0.9) ** -0.5, 1e-6);
    expectClose(posterior.correlation, -mean(years) / Math.sqrt(sumOfSquares(years, 0) / 26));

    const { x, y, density } = posterior.slopeAndScale;
    const logJoint = (i, j) =>
      precision.logPdf(y[j] ** -2) -
      4 * Math.log(y[j]) -
      (sumOfSquares(years) * (x[i] - slope) ** 2) / (2 * y[j] ** 2);
    expectClose(density[45][70] / density[60][60], Math.exp(logJoint(45, 70) - logJoint(60, 60)), 1e-6);
  });
});

describe("a regression refuses", () => {
  it.each([
    [{ y: jumps.slice(1) }, "same length"],
    [{ x: years.slice(0, 9), y: jumps.slice(0, 9) }, "the number of data"],
    [{ y: jumps.with(3, Number.NaN) }, "the data"],
    [{ x: years.map(() => 1) }, "the spread of x"],
    [{ x: range(26), y: range(26) }, "the scatter"],
    [{ coefficientSd: 0 }, "coefficientSd"],
    [{ degreesOfFreedom: 0 }, "degreesOfFreedom"],
  ])("case %#", (change, words) => expectRefusal(() => regressionPosterior({ ...raw, ...change }), words));

  it("a coarse grid", () => expect(() => regressionPosterior(raw, 20)).toThrow("points"));
});
