import { requireCount, requireThat } from "../domain.ts";
import { range } from "./arrays.ts";

/**
 * The polynomial through f at `count` Chebyshev points inside a finite range, in barycentric form
 * (Berrut and Trefethen, 2004). It stands in for a costly smooth f, with an error that falls geometrically.
 */
export function chebyshevInterpolant(
  f: (x: number) => number,
  lower: number,
  upper: number,
  count: number,
): (x: number) => number {
  requireCount("count", count, 1);
  requireThat(
    lower < upper && upper - lower < Infinity,
    `the range must be finite, not ${lower} to ${upper}`,
  );
  const samples = range(count).map((i) => {
    const angle = (Math.PI * (i + 0.5)) / count;
    const node = (lower + upper + (upper - lower) * Math.cos(angle)) / 2;
    return { node, value: f(node), weight: (-1) ** i * Math.sin(angle) };
  });
  return (x) => {
    let numerator = 0;
    let denominator = 0;
    for (const { node, value, weight } of samples) {
      if (x === node) return value;
      const share = weight / (x - node);
      numerator += share * value;
      denominator += share;
    }
    return numerator / denominator;
  };
}

/** The polynomial through a few points with distinct x, in Newton's form, which needs no division to evaluate. */
export function polynomialThrough(x: readonly number[], y: readonly number[]): (at: number) => number {
  const [nodes, differences] = [Float64Array.from(x), Float64Array.from(y)];
  for (let order = 1; order < x.length; order++)
    for (let i = x.length - 1; i >= order; i--)
      differences[i] = (differences[i] - differences[i - 1]) / (x[i] - x[i - order]);
  return (at) => {
    let value = 0;
    for (let i = nodes.length - 1; i >= 0; i--) value = value * (at - nodes[i]) + differences[i];
    return value;
  };
}
