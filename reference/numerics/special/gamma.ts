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

/** ln B(α) = Σ ln Γ(αᵢ) − ln Γ(Σ αᵢ), for αᵢ > 0. A product of betas, so that one large αᵢ costs no digits. */
export function logMultivariateBeta(alpha: readonly number[]): number {
  requirePositive("alpha", alpha);
  requireCount("the length of alpha", alpha.length, 1);
  let [log, total] = [0, alpha[0]];
  for (const a of alpha.slice(1)) {
    log += betaln(total, a);
    total += a;
  }
  return log;
}

/** ln (n choose k), for whole 0 ≤ k ≤ n. Through ln B, since three log factorials cancel for large n. */
export function logChoose(n: number, k: number): number {
  requireCount("k", k);
  requireCount("n", n, k);
  return k === 0 || k === n ? 0 : -Math.log1p(n) - betaln(k + 1, n - k + 1);
}

/** ln (Γ(a + k) / (Γ(a) k!)), for a > 0 and whole k ≥ 0. It keeps its digits when either dwarfs the other. */
export function logMultichoose(a: number, k: number): number {
  requirePositive("a", a);
  requireCount("k", k);
  return k === 0 ? 0 : -Math.log(k) - betaln(a, k);
}

/** ln (N! / Π nᵢ!) with N = Σ nᵢ, for whole nᵢ ≥ 0, as a product of binomial coefficients. */
export function logMultinomialCoefficient(counts: readonly number[]): number {
  requireCount("counts", counts);
  let [log, total] = [0, 0];
  for (const count of counts) {
    total += count;
    log += logChoose(total, count);
  }
  return log;
}
