import { chiSquared } from "../distributions/chi-squared.ts";
import { requireCount, requireNonNegative, requireOpenProbability, requirePositive } from "../domain.ts";
import { normalise, sum } from "../numerics/arrays.ts";
import { heightHolding } from "../numerics/height-holding.ts";
import { cholesky, inverse, type Matrix } from "../numerics/linear-algebra.ts";

/** P(|Z| ≤ n) for a standard normal Z, which is what "n sigma" means: 0.6827 for 1. n ≥ 0. */
export function probabilityWithinSigmas(sigmas: number): number {
  requireNonNegative("sigmas", sigmas);
  return chiSquared(1).cdf(sigmas ** 2);
}

/** The Δχ² whose contour holds probability `level` of a normal posterior in that many dimensions. */
export function jointDeltaChiSquared(level: number, dimensions: number): number {
  requireCount("dimensions", dimensions, 1);
  return chiSquared(dimensions).quantile(level);
}

/**
 * The height of the contour that holds probability `level` of a density on an even grid, known up to a factor:
 * the greatest h such that the cells of height h or more hold at least that share. 0 < level < 1.
 */
export function gridContourHeight(heights: Matrix, level: number): number {
  const descending = heights.flat().sort((a, b) => b - a);
  requireNonNegative("heights", descending);
  requirePositive("the greatest height", descending[0]);
  requireOpenProbability("level", level);
  return heightHolding(descending, level);
}

/** The marginal density pᵢ = Σⱼ hᵢⱼ / (Δ Σᵢⱼ hᵢⱼ) of the parameter whose values, Δ > 0 apart, label a grid's rows. */
export function gridMarginalDensity(heights: Matrix, rowStep: number): number[] {
  requireNonNegative("heights", heights.flat());
  requirePositive("rowStep", rowStep);
  return normalise(heights.map(sum)).map((mass) => mass / rowStep);
}

/** 1 / √(Σ⁻¹)ᵢᵢ: the sd of each coordinate of a normal when all the others are fixed. Σ is positive definite. */
export function conditionalSds(covariance: Matrix): number[] {
  const whitening = inverse(cholesky(covariance));
  return covariance.map((_, i) => 1 / Math.hypot(...whitening.map((row) => row[i])));
}
