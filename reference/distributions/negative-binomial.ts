import { requireOpenProbability, requirePositive } from "../domain.ts";
import { logBeta } from "../numerics/special/gamma.ts";
import { incompleteBeta } from "../numerics/special/incomplete-beta.ts";
import { type DiscreteDistribution, discreteDistribution } from "./discrete.ts";

/** Failures before the r-th success: P(k) = Γ(r + k) p^r (1 − p)^k / (Γ(r) k!), for real r > 0 and 0 < p < 1. */
export function negativeBinomial(r: number, p: number): DiscreteDistribution {
  requirePositive("r", r);
  requireOpenProbability("p", p);
  return discreteDistribution({
    support: { lower: 0, upper: Infinity },
    mean: (r * (1 - p)) / p,
    variance: (r * (1 - p)) / p ** 2,
    mode: Math.max(Math.floor(((r - 1) * (1 - p)) / p), 0),
    logPmf: (k) => r * Math.log(p) + k * Math.log1p(-p) - Math.log(r + k) - logBeta(r, k + 1),
    cdf: (k) => incompleteBeta(p, r, k + 1),
    survival: (k) => incompleteBeta(p, r, k + 1, "upper"),
  });
}
