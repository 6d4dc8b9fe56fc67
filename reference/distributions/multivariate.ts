import type { Matrix, Vector } from "../numerics/linear-algebra.ts";

/** What distributions of vectors share. `Marginal` is the distribution of one coordinate. */
export interface MultivariateDistribution<Marginal> {
  readonly mean: Vector;
  readonly covariance: Matrix;
  /** The distribution of the coordinate at this index, counted from 0. */
  readonly marginal: (index: number) => Marginal;
}

/** spread × (diag(p) − p pᵀ): the covariance of shares of a fixed total. */
export function shareCovariance(p: Vector, spread: number): number[][] {
  return p.map((pi, i) => p.map((pj, j) => spread * pi * (i === j ? 1 - pj : -pj)));
}
