// Both packages are held at 0.2.2: their next releases are wrong for shapes from about 945 up.
import gammainc from "@stdlib/math-base-special-gammainc";
import gammaincinv from "@stdlib/math-base-special-gammaincinv";
import { requireNonNegative, requirePositive, requireProbability } from "../../domain.ts";
import { cdfExcess, checkedInverse } from "./checked-inverse.ts";

/** P(s, x) = ∫₀ˣ t^(s−1) e^(−t) dt / Γ(s), or 1 − P for the upper tail. 0 ≤ x ≤ ∞; s > 0. */
export function incompleteGamma(x: number, shape: number, tail: "lower" | "upper" = "lower"): number {
  requirePositive("shape", shape);
  if (x === Infinity) return tail === "upper" ? 0 : 1;
  requireNonNegative("x", x);
  return gammainc(x, shape, true, tail === "upper");
}

/** The x at which the chosen tail of `incompleteGamma` is p. 0 ≤ p ≤ 1; s > 0. */
export function inverseIncompleteGamma(p: number, shape: number, tail: "lower" | "upper" = "lower"): number {
  requireProbability("p", p);
  requirePositive("shape", shape);
  const [below, above] = tail === "lower" ? [p, 1 - p] : [1 - p, p];
  if (above === 0) return Infinity;
  const excess = cdfExcess((x, side) => incompleteGamma(x, shape, side), below, above);
  return checkedInverse(excess, gammaincinv(p, shape, tail === "upper"));
}
