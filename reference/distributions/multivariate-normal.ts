import { requireFinite, requireSameLength } from "../domain.ts";
import { sum, sumOfSquares } from "../numerics/arrays.ts";
import {
  cholesky,
  inverse,
  type Matrix,
  matrixTimesVector,
  type Vector,
} from "../numerics/linear-algebra.ts";
import type { ContinuousDistribution } from "./continuous.ts";
import type { MultivariateDistribution } from "./multivariate.ts";
import { normal } from "./normal.ts";

export interface MultivariateNormal extends MultivariateDistribution<ContinuousDistribution> {
  readonly pdf: (x: Vector) => number;
  readonly logPdf: (x: Vector) => number;
  /** (x − μ)ᵀ Σ⁻¹ (x − μ), which is χ² with one degree of freedom for each coordinate. */
  readonly squaredDistance: (x: Vector) => number;
  /** μ + L z with L Lᵀ = Σ: it turns independent standard normals z into a draw. */
  readonly fromStandard: (z: Vector) => number[];
}

/** N(μ, Σ): p(x) = exp(−(x − μ)ᵀ Σ⁻¹ (x − μ) / 2) / √det(2π Σ), for a symmetric, positive definite Σ. */
export function multivariateNormal(mean: Vector, covariance: Matrix): MultivariateNormal {
  requireFinite("mean", mean);
  requireSameLength("mean and covariance", mean, covariance);
  const factor = cholesky(covariance);
  const whitening = inverse(factor);
  const logNormaliser = sum(factor.map((row, i) => Math.log(Math.sqrt(2 * Math.PI) * row[i])));
  const squaredDistance = (x: Vector): number => {
    requireSameLength("x and mean", x, mean);
    const offset = x.map((xi, i) => xi - mean[i]);
    return sumOfSquares(matrixTimesVector(whitening, offset), 0);
  };
  const logPdf = (x: Vector): number => -squaredDistance(x) / 2 - logNormaliser;
  return {
    mean,
    covariance,
    squaredDistance,
    logPdf,
    pdf: (x) => Math.exp(logPdf(x)),
    marginal: (i) => normal(mean[i], Math.sqrt(covariance[i]?.[i])),
    fromStandard: (z) => matrixTimesVector(factor, z).map((offset, i) => mean[i] + offset),
  };
}
