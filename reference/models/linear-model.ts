/** The Gaussian linear model y = F θ + ε, with independent noise εᵢ ~ N(0, τᵢ²) of known size. */
import { type MultivariateNormal, multivariateNormal } from "../distributions/multivariate-normal.ts";
import { normalLogPdf } from "../distributions/normal.ts";
import { requireCount, requireFinite, requirePositive, requireSameLength } from "../domain.ts";
import type { Update } from "../inference/bayes-rule.ts";
import { range, sum } from "../numerics/arrays.ts";
import {
  addMatrices,
  inverse,
  type Matrix,
  matrixProduct,
  matrixTimesVector,
  solve,
  transpose,
  type Vector,
} from "../numerics/linear-algebra.ts";

export interface LinearData {
  /** F, with a row for each observation and a column for each parameter. */
  readonly design: Matrix;
  readonly y: Vector;
  /** τᵢ > 0, the standard deviation of each observation. */
  readonly noiseSd: Vector;
}

/** The likelihood in the form L₀ exp(−(θ − θ₀)ᵀ L (θ − θ₀) / 2). */
export interface LinearFit {
  /** θ₀, the maximum-likelihood estimate. */
  readonly estimate: number[];
  /** L, the likelihood's Fisher matrix. */
  readonly fisher: number[][];
  /** ln L₀. */
  readonly logMaxLikelihood: number;
  /** Σ (residualᵢ / τᵢ)² at θ₀. */
  readonly chiSquared: number;
}

/** The design Fᵢⱼ = xᵢʲ for j = 0, …, degree. Degree 1 is a straight line, intercept first. */
export function polynomialDesign(x: Vector, degree: number): number[][] {
  requireCount("degree", degree);
  return x.map((xi) => range(degree + 1).map((power) => xi ** power));
}

function requireLinearData({ design, y, noiseSd }: LinearData): void {
  requireSameLength("design and y", design, y);
  requireSameLength("y and noiseSd", y, noiseSd);
  requireFinite("y", y);
  requirePositive("noiseSd", noiseSd);
}

/** AᵀA and Aᵀb, for Aᵢⱼ = Fᵢⱼ / τᵢ and bᵢ = yᵢ / τᵢ. */
function normalEquations(data: LinearData): { fisher: number[][]; score: number[] } {
  requireLinearData(data);
  const scaled = data.design.map((row, i) => row.map((entry) => entry / data.noiseSd[i]));
  const columns = transpose(scaled);
  const scaledY = data.y.map((yi, i) => yi / data.noiseSd[i]);
  return { fisher: matrixProduct(columns, scaled), score: matrixTimesVector(columns, scaledY) };
}

/** ln p(y | θ) = Σ ln N(yᵢ; (F θ)ᵢ, τᵢ²). */
export function linearLogLikelihood(data: LinearData, theta: Vector): number {
  requireLinearData(data);
  const fitted = matrixTimesVector(data.design, theta);
  return sum(data.y.map((yi, i) => normalLogPdf(yi, fitted[i], data.noiseSd[i])));
}

/** Weighted least squares: L = AᵀA and θ₀ = L⁻¹ Aᵀb. The design's columns must be linearly independent. */
export function fitLinearModel(data: LinearData): LinearFit {
  const { fisher, score } = normalEquations(data);
  const estimate = solve(fisher, score);
  const fitted = matrixTimesVector(data.design, estimate);
  return {
    estimate,
    fisher,
    logMaxLikelihood: linearLogLikelihood(data, estimate),
    chiSquared: sum(data.y.map((yi, i) => ((yi - fitted[i]) / data.noiseSd[i]) ** 2)),
  };
}

/** N(θ₀, L⁻¹): the posterior under a flat prior. Being improper, that has no evidence. */
export function linearFlatPosterior(data: LinearData): MultivariateNormal {
  const { estimate, fisher } = fitLinearModel(data);
  return multivariateNormal(estimate, inverse(fisher));
}

/**
 * From θ ~ N(m, P⁻¹), for a positive definite precision P and a mean m that is zero unless given: the posterior
 * has precision L + P and mean (L + P)⁻¹ (Aᵀb + P m). It exists for any design, even with too few rows to fit.
 */
export function updateLinearModel(
  data: LinearData,
  priorPrecision: Matrix,
  priorMean: Vector = priorPrecision.map(() => 0),
): Update<MultivariateNormal> {
  const { fisher, score } = normalEquations(data);
  requireSameLength("the design's rows and the prior precision", fisher, priorPrecision);
  const prior = multivariateNormal(priorMean, inverse(priorPrecision));
  const precision = addMatrices(fisher, priorPrecision);
  const pull = matrixTimesVector(priorPrecision, priorMean).map((entry, j) => entry + score[j]);
  const mean = solve(precision, pull);
  const posterior = multivariateNormal(mean, inverse(precision));
  // Bayes' theorem holds at every θ. At the mean, no large terms cancel.
  const logEvidence = linearLogLikelihood(data, mean) + prior.logPdf(mean) - posterior.logPdf(mean);
  return { posterior, logEvidence };
}
