import { CholeskyDecomposition, Matrix as DenseMatrix, LuDecomposition } from "ml-matrix";
import { requireFinite, requireSameLength, requireThat } from "../domain.ts";
import { dot, range, sum } from "./arrays.ts";

export type Vector = readonly number[];
/** A list of rows. */
export type Matrix = readonly Vector[];

function dense(a: Matrix): DenseMatrix {
  requireThat(a.length > 0, "a matrix must have at least one row");
  for (const row of a) {
    requireSameLength("a matrix's rows", row, a[0]);
    requireFinite("a matrix's entries", row);
  }
  return new DenseMatrix(a as number[][]);
}

function square(a: Matrix): DenseMatrix {
  const matrix = dense(a);
  requireThat(matrix.isSquare(), `the matrix must be square, not ${matrix.rows} by ${matrix.columns}`);
  return matrix;
}

/** The square matrix with these diagonal entries and zeros elsewhere. */
export function diagonalMatrix(entries: Vector): number[][] {
  return entries.map((entry, i) => entries.map((_, j) => (i === j ? entry : 0)));
}

/** The n by n identity. */
export function identityMatrix(n: number): number[][] {
  return diagonalMatrix(range(n).map(() => 1));
}

/** Aᵀ. */
export function transpose(a: Matrix): number[][] {
  return dense(a).transpose().to2DArray();
}

/** A + B, for matrices of one shape. */
export function addMatrices(a: Matrix, b: Matrix): number[][] {
  return dense(a).add(dense(b)).to2DArray();
}

/** c A. */
export function scaleMatrix(a: Matrix, factor: number): number[][] {
  return dense(a).mul(factor).to2DArray();
}

/** A B, where A has as many columns as B has rows. */
export function matrixProduct(a: Matrix, b: Matrix): number[][] {
  const left = dense(a);
  requireSameLength("the left matrix's rows and the right one's columns", a[0], b);
  return left.mmul(dense(b)).to2DArray();
}

/** A x. */
export function matrixTimesVector(a: Matrix, x: Vector): number[] {
  return a.map((row) => dot(row, x));
}

/** xᵀ A x. */
export function quadraticForm(a: Matrix, x: Vector): number {
  return dot(x, matrixTimesVector(a, x));
}

/** The lower-triangular L with L Lᵀ = A, for A positive definite and symmetric but for rounding. */
export function cholesky(a: Matrix): number[][] {
  const matrix = square(a);
  const symmetric = a.every((row, i) =>
    row.every((entry, j) => Math.abs(entry - a[j][i]) <= 1e-8 * Math.sqrt(Math.abs(a[i][i] * a[j][j]))),
  );
  requireThat(symmetric, "the matrix must be symmetric");
  // ml-matrix wants exact symmetry, and factors an indefinite matrix without complaint.
  const factors = new CholeskyDecomposition(matrix.add(matrix.transpose()).div(2));
  requireThat(factors.isPositiveDefinite(), "the matrix must be positive definite");
  return factors.lowerTriangularMatrix.to2DArray();
}

/** ln det A = 2 Σ ln Lᵢᵢ, for a symmetric, positive definite A. */
export function logDeterminant(a: Matrix): number {
  return 2 * sum(cholesky(a).map((row, i) => Math.log(row[i])));
}

function solveColumns(a: Matrix, columns: DenseMatrix): DenseMatrix {
  const factors = new LuDecomposition(square(a));
  requireThat(!factors.isSingular(), "the matrix must not be singular");
  return factors.solve(columns);
}

/** The x with A x = b, for a square, non-singular A. */
export function solve(a: Matrix, b: Vector): number[] {
  requireSameLength("the matrix and the vector", a, b);
  return solveColumns(a, dense([b]).transpose()).to1DArray();
}

/** A⁻¹, for a square, non-singular A. */
export function inverse(a: Matrix): number[][] {
  return solveColumns(a, dense(identityMatrix(a.length))).to2DArray();
}
