import betaln from "@stdlib/math-base-special-betaln";
import gammaln from "@stdlib/math-base-special-gammaln";
import { requireCount, requirePositive } from "../../domain.ts";

/** ln Γ(x), for x > 0. */
export function logGamma(x: number): number {
  requirePositive("x", x);
  return gammaln(x);
}

/** ln n!, for a whole n ≥ 0. */
export function logFactorial(n: number): number {
  requireCount("n", n);
  return gammaln(n + 1);
}

/** ln B(a, b) = ln Γ(a) + ln Γ(b) − ln Γ(a + b), for a, b > 0. */
export function logBeta(a: number, b: number): number {
  requirePositive("a", a);
  requirePositive("b", b);
  return betaln(a, b);
}

/** ln B(α) = Σ ln Γ(αᵢ) − ln Γ(Σ αᵢ), for αᵢ > 0. */
export function logMultivariateBeta(alpha: readonly number[]): number {
  requirePositive("alpha", alpha);
  return alpha.reduce((total, a) => total + gammaln(a), 0) - logGamma(alpha.reduce((a, b) => a + b, 0));
}

/** ln (n choose k), for whole 0 ≤ k ≤ n. Through ln B, since three log factorials cancel for large n. */
export function logChoose(n: number, k: number): number {
  requireCount("k", k);
  requireCount("n", n, k);
  return k === 0 || k === n ? 0 : -Math.log1p(n) - betaln(k + 1, n - k + 1);
}

/** ln (N! / Π nᵢ!) with N = Σ nᵢ, for whole nᵢ ≥ 0. */
export function logMultinomialCoefficient(counts: readonly number[]): number {
  requireCount("counts", counts);
  const total = counts.reduce((a, b) => a + b, 0);
  return counts.reduce((log, count) => log - logFactorial(count), logFactorial(total));
}
