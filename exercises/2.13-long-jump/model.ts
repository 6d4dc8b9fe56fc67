import {
  type DensityTable,
  fromTable,
  gamma,
  logBeta,
  mean,
  normal,
  normalLogPdf,
  type RegressionModel,
  type RegressionPosterior,
  regressionPosterior,
  studentT,
  sum,
  type Vector,
} from "bayes-grader/reference";
import { jointDraws } from "../lib/joint-draws.ts";

export const years = [
  1900, 1904, 1906, 1908, 1912, 1920, 1924, 1928, 1932, 1936, 1948, 1952, 1956, 1960, 1964, 1968, 1972, 1976,
  1980, 1984, 1988, 1992, 1996, 2000, 2004, 2008,
];
export const jumps = String(given.jumps).split(",").map(Number);

export const precisionPrior = gamma(0.1, 0.1);
export const nuPrior = gamma(2, 0.1);

/** The log density of σ, up to a constant, when 1 / σ^power has the given prior. */
export const onInversePower =
  (power: number, prior = precisionPrior) =>
  (sigma: number): number =>
    prior.logPdf(sigma ** -power) - (power + 1) * Math.log(sigma);

export const raw: RegressionModel = {
  x: years,
  y: jumps,
  coefficientSd: Math.sqrt(1000),
  logScalePrior: onInversePower(2),
};
export const centred: RegressionModel = { ...raw, x: years.map((year) => year - mean(years)) };
export const robust: RegressionModel = { ...centred, degreesOfFreedom: 3 };

export type Columns = Record<"beta0" | "beta1" | "sigma", DensityTable>;

export const marginals = ({ intercept, slope, scale }: RegressionPosterior): Columns => ({
  beta0: intercept,
  beta1: slope,
  sigma: scale,
});

/** The marginals, with the joint table of the slope and the scale for the contours. */
export const withJoint = (posterior: RegressionPosterior) => ({
  ...marginals(posterior),
  joint: { columns: ["beta1", "sigma"], ...posterior.slopeAndScale },
});

/** The log posterior of the coefficients, ln σ and, if it has a prior, ln ν, up to a constant. */
const logPosterior =
  ({ x, y, coefficientSd, logScalePrior, degreesOfFreedom = Infinity }: RegressionModel) =>
  (point: Vector): number => {
    const isFree = typeof degreesOfFreedom === "function";
    const { 0: beta0, 1: beta1, 2: logSigma } = point;
    const logNu = isFree ? point[3] : 0;
    const sigma = Math.exp(logSigma);
    const nu = isFree ? Math.exp(logNu) : degreesOfFreedom;
    let squares = 0;
    let product = 1;
    for (let i = 0; i < x.length; i++) {
      const square = ((y[i] - beta0 - beta1 * x[i]) / sigma) ** 2;
      if (nu === Infinity) squares += square;
      else product *= 1 + square / nu;
    }
    const misfit = (nu === Infinity ? squares : (nu + 1) * Math.log(product)) / 2;
    const ofNu = isFree ? degreesOfFreedom(nu) + logNu - x.length * (logNu / 2 + logBeta(nu / 2, 1 / 2)) : 0;
    const ofLine = -(beta0 ** 2 + beta1 ** 2) / (2 * coefficientSd ** 2);
    return ofLine + logScalePrior(sigma) - (x.length - 1) * logSigma + ofNu - misfit;
  };

/** A solution: the tables, with draws that say how all the columns vary together. */
export function keyOf(model: RegressionModel): object {
  const posterior = regressionPosterior(model);
  const { joint, ...tables } = withJoint(posterior);
  const isFree = typeof model.degreesOfFreedom === "function";
  const columns = { ...tables, ...(isFree && { nu: posterior.degreesOfFreedom }) };
  const start = Object.values(columns).map((table, i) =>
    i < 2 ? fromTable(table).mean : Math.log(fromTable(table).mean),
  );
  const draws = jointDraws(logPosterior(model), start).map((rows) =>
    rows.map((row) => row.map((value, i) => (i < 2 ? value : Math.exp(value)))),
  );
  return { ...columns, joint: { ...joint, draws } };
}

/** The log prior of the coefficients and the precision. */
export const linePrior = (
  beta0: number,
  beta1: number,
  tau: number,
  sd = raw.coefficientSd,
  prior = precisionPrior,
): number => normalLogPdf(beta0, 0, sd) + normalLogPdf(beta1, 0, sd) + prior.logPdf(tau);

/** With normal errors, or Student's t if `nu` is given. */
export function lineLikelihood(
  x: number[],
  y: number[],
  beta0: number,
  beta1: number,
  tau: number,
  nu?: number,
): number {
  const errors = nu === undefined ? normal(0, tau ** -0.5) : studentT(nu, 0, tau ** -0.5);
  return sum(y.map((jump, i) => errors.logPdf(jump - beta0 - beta1 * x[i])));
}
