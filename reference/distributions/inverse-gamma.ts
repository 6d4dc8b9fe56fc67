import { requirePositive } from "../domain.ts";
import { logGamma } from "../numerics/special/gamma.ts";
import { incompleteGamma, inverseIncompleteGamma } from "../numerics/special/incomplete-gamma.ts";
import { LARGE_COUNT, logLargePoissonTerm } from "../numerics/special/saddle-point.ts";
import { type ContinuousDistribution, continuousDistribution } from "./continuous.ts";

export interface InverseGamma extends ContinuousDistribution {
  readonly shape: number;
  readonly scale: number;
}

/**
 * The distribution of 1 / Y for Y ~ Gamma(shape, rate = scale):
 * p(x) = scale^shape x^(−shape−1) e^(−scale / x) / Γ(shape) on x > 0, for shape, scale > 0.
 */
export function inverseGamma(shape: number, scale: number): InverseGamma {
  requirePositive("shape", shape);
  requirePositive("scale", scale);
  const logNormaliser = logGamma(shape) - shape * Math.log(scale);
  const distribution = continuousDistribution({
    support: { lower: 0, upper: Infinity },
    mean: shape > 1 ? scale / (shape - 1) : Infinity,
    variance: shape > 2 ? scale ** 2 / ((shape - 1) ** 2 * (shape - 2)) : Infinity,
    mode: scale / (shape + 1),
    logPdf: (x) => {
      if (x === 0) return -Infinity;
      return shape < LARGE_COUNT
        ? -(shape + 1) * Math.log(x) - scale / x - logNormaliser
        : logLargePoissonTerm(shape, scale / x) + Math.log(shape) - Math.log(x);
    },
    cdf: (x) => incompleteGamma(scale / x, shape, "upper"),
    survival: (x) => incompleteGamma(scale / x, shape),
    quantile: (p) => scale / inverseIncompleteGamma(p, shape, "upper"),
  });
  return { ...distribution, shape, scale };
}
