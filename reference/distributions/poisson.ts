import { requireNonNegative } from "../domain.ts";
import { logFactorial } from "../numerics/special/gamma.ts";
import { incompleteGamma } from "../numerics/special/incomplete-gamma.ts";
import { xLogY } from "../numerics/special/logarithms.ts";
import { LARGE_COUNT, logLargePoissonTerm } from "../numerics/special/saddle-point.ts";
import { type DiscreteDistribution, discreteDistribution } from "./discrete.ts";

/** Poisson(mean): P(k) = mean^k e^(−mean) / k!, for mean ≥ 0. */
export function poisson(mean: number): DiscreteDistribution {
  requireNonNegative("mean", mean);
  return discreteDistribution({
    support: { lower: 0, upper: Infinity },
    mean,
    variance: mean,
    mode: Math.floor(mean),
    logPmf: (k) => (k < LARGE_COUNT ? xLogY(k, mean) - mean - logFactorial(k) : logLargePoissonTerm(k, mean)),
    cdf: (k) => incompleteGamma(mean, k + 1, "upper"),
    survival: (k) => incompleteGamma(mean, k + 1),
  });
}
