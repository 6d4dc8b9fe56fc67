import { requireOpenProbability, requirePositive } from "../domain.ts";
import { logMultichoose } from "../numerics/special/gamma.ts";
import { incompleteBeta } from "../numerics/special/incomplete-beta.ts";
import { LARGE_COUNT, logLargeBinomialTerm } from "../numerics/special/saddle-point.ts";
import { type DiscreteDistribution, discreteDistribution } from "./discrete.ts";

/** Failures before the r-th success: P(k) = Γ(r + k) p^r (1 − p)^k / (Γ(r) k!), for real r > 0 and 0 < p < 1. */
export function negativeBinomial(r: number, p: number): DiscreteDistribution {
  requireOpenProbability("p", p);
  return negativeBinomialFromOdds(r, p / (1 - p));
}

/** `negativeBinomial` by the odds p / (1 − p) > 0, which keep the digits of 1 − p when p is near 1. */
export function negativeBinomialFromOdds(r: number, odds: number): DiscreteDistribution {
  requirePositive("r", r);
  requirePositive("odds", odds);
  const [p, q] = [odds / (1 + odds), 1 / (1 + odds)];
  return discreteDistribution({
    support: { lower: 0, upper: Infinity },
    mean: r / odds,
    variance: r / odds / p,
    mode: Math.max(Math.floor((r - 1) / odds), 0),
    logPmf: (k) =>
      Math.min(r, k) < LARGE_COUNT
        ? logMultichoose(r, k) - r * Math.log1p(1 / odds) - k * Math.log1p(odds)
        : logLargeBinomialTerm(r, k, p, q) - Math.log1p(k / r),
    cdf: (k) => (p < q ? incompleteBeta(p, r, k + 1) : incompleteBeta(q, k + 1, r, "upper")),
    survival: (k) => (p < q ? incompleteBeta(p, r, k + 1, "upper") : incompleteBeta(q, k + 1, r)),
  });
}
