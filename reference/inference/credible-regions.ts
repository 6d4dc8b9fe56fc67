import { chiSquared } from "../distributions/chi-squared.ts";
import { requireCount, requireNonNegative } from "../domain.ts";
import { standardNormalCdf } from "../numerics/special/normal.ts";

/** P(|Z| ≤ n) for a standard normal Z, which is what "n sigma" means: 0.6827 for 1. n ≥ 0. */
export function probabilityWithinSigmas(sigmas: number): number {
  requireNonNegative("sigmas", sigmas);
  return 1 - 2 * standardNormalCdf(-sigmas);
}

/** The Δχ² whose contour holds probability `level` of a normal posterior in that many dimensions. */
export function jointDeltaChiSquared(level: number, dimensions: number): number {
  requireCount("dimensions", dimensions, 1);
  return chiSquared(dimensions).quantile(level);
}
