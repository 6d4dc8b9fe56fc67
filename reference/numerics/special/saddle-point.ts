/**
 * Loader's saddle-point forms of the Poisson and binomial terms. The plain formulas subtract logarithms of size
 * k ln k, and so lose a digit for each digit of k. These cancel the large parts by algebra. Nothing is checked.
 */

/** The least count or shape for these forms. Here both they and the plain formulas are good to about 1e-11. */
export const LARGE_COUNT = 1e4;

/** ln(mean^k e^(−mean) / Γ(k + 1)), for real k of about `LARGE_COUNT` or more, and 0 ≤ mean ≤ ∞. */
export function logLargePoissonTerm(k: number, mean: number): number {
  if (mean === Infinity) return -Infinity;
  const excess = (mean - k) / k;
  const logRatio = excess < -0.5 ? Math.log(mean / k) : Math.log1p(excess);
  return k * (logRatio - excess) - Math.log(2 * Math.PI * k) / 2 - 1 / (12 * k);
}

/** ln(C(k + m, k) p^k q^m), for real k and m of about `LARGE_COUNT` or more, and p + q = 1. */
export function logLargeBinomialTerm(k: number, m: number, p: number, q = 1 - p): number {
  const n = k + m;
  return logLargePoissonTerm(k, n * p) + logLargePoissonTerm(m, n * q) - logLargePoissonTerm(n, n);
}
