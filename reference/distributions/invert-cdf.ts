import { findRoot } from "../numerics/roots.ts";
import type { Distribution } from "./continuous.ts";

/** Solves cdf(x) = p on the smaller tail, bracketing the root by steps out from `start` that double from `step`. */
export function invertCdf(
  { support, cdf, survival }: Pick<Distribution, "support" | "cdf" | "survival">,
  p: number,
  start: number,
  step: number,
): number {
  const excess = (x: number): number => (p < 0.5 ? cdf(x) - p : 1 - p - survival(x));
  const direction = excess(start) > 0 ? -1 : 1;
  let near = start;
  for (let reach = step; ; reach *= 2) {
    const far = Math.min(Math.max(start + direction * reach, support.lower), support.upper);
    // Negated, so that findRoot refuses a NaN and the search ends.
    if (!(direction * excess(far) < 0)) return findRoot(excess, near, far);
    near = far;
  }
}
