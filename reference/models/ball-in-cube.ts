/** Where a prior that is flat on the cube (−1/2, 1/2)ᴺ puts its mass. */
import { requireCount, requireThat } from "../domain.ts";
import { logGamma } from "../numerics/special/gamma.ts";

/** ln P(inside the largest ball that fits) = ln(π^(N/2) / (2ᴺ Γ(1 + N/2))), for a whole N ≥ 1. */
export function logInscribedBallProbability(dimensions: number): number {
  requireCount("dimensions", dimensions, 1);
  return (dimensions / 2) * Math.log(Math.PI / 4) - logGamma(1 + dimensions / 2);
}

/** P(within `depth` of some face) = 1 − (1 − 2 depth)ᴺ, for a whole N ≥ 1 and 0 ≤ depth ≤ 1/2. */
export function cubeSkinProbability(dimensions: number, depth: number): number {
  requireCount("dimensions", dimensions, 1);
  requireThat(depth >= 0 && depth <= 0.5, `depth must be between 0 and 1/2, not ${depth}`);
  return -Math.expm1(dimensions * Math.log1p(-2 * depth));
}
