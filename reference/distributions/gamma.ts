import { requirePositive } from "../domain.ts";
import { logGamma } from "../numerics/special/gamma.ts";
import { incompleteGamma, inverseIncompleteGamma } from "../numerics/special/incomplete-gamma.ts";
import { xLogY } from "../numerics/special/logarithms.ts";
import { LARGE_COUNT, logLargePoissonTerm } from "../numerics/special/saddle-point.ts";
import { type ContinuousDistribution, continuousDistribution } from "./continuous.ts";

export interface Gamma extends ContinuousDistribution {
  readonly shape: number;
  readonly rate: number;
}

/** Gamma(shape, rate): p(x) = rate^shape x^(shape−1) e^(−rate x) / Γ(shape) on x ≥ 0, for shape, rate > 0. */
export function gamma(shape: number, rate: number): Gamma {
  requirePositive("shape", shape);
  requirePositive("rate", rate);
  const logNormaliser = logGamma(shape) - shape * Math.log(rate);
  const distribution = continuousDistribution({
    support: { lower: 0, upper: Infinity },
    mean: shape / rate,
    variance: shape / rate ** 2,
    mode: Math.max(shape - 1, 0) / rate,
    logPdf: (x) =>
      shape < LARGE_COUNT
        ? xLogY(shape - 1, x) - rate * x - logNormaliser
        : logLargePoissonTerm(shape - 1, rate * x) + Math.log(rate),
    cdf: (x) => incompleteGamma(rate * x, shape),
    survival: (x) => incompleteGamma(rate * x, shape, "upper"),
    quantile: (p) => inverseIncompleteGamma(p, shape) / rate,
  });
  return { ...distribution, shape, rate };
}
