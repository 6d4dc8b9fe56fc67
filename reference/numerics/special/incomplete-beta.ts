import betainc from "@stdlib/math-base-special-betainc";
import betaincinv from "@stdlib/math-base-special-betaincinv";
import { requirePositive, requireProbability } from "../../domain.ts";
import { cdfExcess, checkedInverse } from "./checked-inverse.ts";

/** I_x(a, b) = ∫₀ˣ t^(a−1) (1−t)^(b−1) dt / B(a, b), or 1 − I for the upper tail. 0 ≤ x ≤ 1; a, b > 0. */
export function incompleteBeta(x: number, a: number, b: number, tail: "lower" | "upper" = "lower"): number {
  requireProbability("x", x);
  requirePositive("a and b", [a, b]);
  const lower = betainc(x, a, b, true, false);
  if (tail === "lower") return lower;
  // The library's own upper tail loses eight digits near x = 0 when a = b = 1/2.
  return lower < 0.5 ? 1 - lower : betainc(x, a, b, true, true);
}

/** The x with I_x(a, b) = p. 0 ≤ p ≤ 1; a, b > 0. */
export function inverseIncompleteBeta(p: number, a: number, b: number): number {
  requireProbability("p", p);
  requirePositive("a and b", [a, b]);
  if (p === 1) return 1;
  const excess = cdfExcess((x, tail) => incompleteBeta(x, a, b, tail), p);
  return checkedInverse(excess, betaincinv(p, a, b), 1);
}
