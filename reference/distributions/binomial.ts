import { requireCount, requireProbability } from "../domain.ts";
import { logChoose } from "../numerics/special/gamma.ts";
import { incompleteBeta } from "../numerics/special/incomplete-beta.ts";
import { xLog1pY, xLogY } from "../numerics/special/logarithms.ts";
import { LARGE_COUNT, logLargeBinomialTerm } from "../numerics/special/saddle-point.ts";
import { type DiscreteDistribution, discreteDistribution } from "./discrete.ts";

/** Successes in n ≥ 0 trials: P(k) = C(n, k) p^k (1 − p)^(n−k), for 0 ≤ p ≤ 1. */
export function binomial(n: number, p: number): DiscreteDistribution {
  requireCount("n", n);
  requireProbability("p", p);
  return discreteDistribution({
    support: { lower: 0, upper: n },
    mean: n * p,
    variance: n * p * (1 - p),
    mode: Math.min(Math.floor((n + 1) * p), n),
    logPmf: (k) =>
      Math.min(k, n - k) < LARGE_COUNT
        ? logChoose(n, k) + xLogY(k, p) + xLog1pY(n - k, -p)
        : logLargeBinomialTerm(k, n - k, p),
    cdf: (k) => incompleteBeta(p, k + 1, n - k, "upper"),
    survival: (k) => incompleteBeta(p, k + 1, n - k),
  });
}
