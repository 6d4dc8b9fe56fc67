import { requirePositive } from "../domain.ts";
import { type ContinuousDistribution, continuousDistribution } from "./continuous.ts";

/** Exponential(rate): p(x) = rate e^(−rate x) on x ≥ 0, for rate > 0. */
export function exponential(rate: number): ContinuousDistribution {
  requirePositive("rate", rate);
  return continuousDistribution({
    support: { lower: 0, upper: Infinity },
    mean: 1 / rate,
    variance: 1 / rate ** 2,
    mode: 0,
    logPdf: (x) => Math.log(rate) - rate * x,
    cdf: (x) => -Math.expm1(-rate * x),
    survival: (x) => Math.exp(-rate * x),
    quantile: (p) => -Math.log1p(-p) / rate,
  });
}
