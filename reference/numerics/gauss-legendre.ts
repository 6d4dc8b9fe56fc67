import { requireCount, requireFinite } from "../domain.ts";
import { range } from "./arrays.ts";

/** ∫ f ≈ Σ weightsᵢ f(nodesᵢ). */
export interface QuadratureRule {
  readonly nodes: readonly number[];
  readonly weights: readonly number[];
}

/** The Legendre polynomial Pₙ and its derivative at |x| < 1, by Bonnet's recurrence. */
function legendre(n: number, x: number): { value: number; slope: number } {
  let previous = 1;
  let value = x;
  for (let k = 2; k <= n; k++) {
    const next = ((2 * k - 1) * x * value - (k - 1) * previous) / k;
    previous = value;
    value = next;
  }
  return { value, slope: (n * (previous - x * value)) / (1 - x * x) };
}

/** The first guess is good to 1e-2, and each step doubles its digits. */
const NEWTON_STEPS = 5;

/**
 * The n-point Gauss-Legendre rule on a finite range, exact for polynomials of degree below 2n.
 * On [−1, 1] the nodes are the roots of Pₙ, ascending, and the weights 2 / ((1 − x²) Pₙ′(x)²).
 * For smooth integrands and tensor grids; `integrate` controls its own error.
 */
export function gaussLegendre(n: number, lower = -1, upper = 1): QuadratureRule {
  requireCount("n", n, 1);
  requireFinite("the limits", [lower, upper]);
  const roots = range(n).map((i) => {
    let x = -Math.cos((Math.PI * (i + 0.75)) / (n + 0.5));
    for (let step = 0; step < NEWTON_STEPS; step++) {
      const { value, slope } = legendre(n, x);
      x -= value / slope;
    }
    return x;
  });
  return {
    nodes: roots.map((x) => (lower + upper + (upper - lower) * x) / 2),
    weights: roots.map((x) => (upper - lower) / ((1 - x * x) * legendre(n, x).slope ** 2)),
  };
}
