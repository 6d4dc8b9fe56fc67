import { requireFinite, requirePositive } from "../domain.ts";
import { type ContinuousDistribution, continuousDistribution } from "./continuous.ts";

/** U(lower, upper): p(x) = 1 / (upper − lower), for finite lower < upper. The midpoint stands for the mode. */
export function uniform(lower: number, upper: number): ContinuousDistribution {
  requireFinite("the limits", [lower, upper]);
  const width = upper - lower;
  requirePositive("upper - lower", width);
  const mean = lower + width / 2;
  return continuousDistribution({
    support: { lower, upper },
    mean,
    variance: width ** 2 / 12,
    mode: mean,
    logPdf: () => -Math.log(width),
    cdf: (x) => (x - lower) / width,
    survival: (x) => (upper - x) / width,
    quantile: (p) => lower + p * width,
  });
}
