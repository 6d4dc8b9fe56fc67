import { requireFinite, requirePositive } from "../domain.ts";
import { standardNormalCdf, standardNormalQuantile } from "../numerics/special/normal.ts";
import { type ContinuousDistribution, continuousDistribution } from "./continuous.ts";

/** The normal log density alone, unchecked, for likelihoods that are evaluated millions of times. */
export function normalLogPdf(x: number, mean: number, sd: number): number {
  return -(((x - mean) / sd) ** 2) / 2 - Math.log(sd * Math.sqrt(2 * Math.PI));
}

/** N(mean, sd²): p(x) = exp(−(x − mean)² / (2 sd²)) / (sd √(2π)), for sd > 0. It takes the sd, not the variance. */
export function normal(mean: number, sd: number): ContinuousDistribution {
  requireFinite("mean", mean);
  requirePositive("sd", sd);
  const distribution = continuousDistribution({
    support: { lower: -Infinity, upper: Infinity },
    mean,
    variance: sd * sd,
    mode: mean,
    logPdf: (x) => normalLogPdf(x, mean, sd),
    cdf: (x) => standardNormalCdf((x - mean) / sd),
    survival: (x) => standardNormalCdf((mean - x) / sd),
    quantile: (p) => mean + sd * standardNormalQuantile(p),
  });
  // The variance may have overflowed or underflowed.
  return { ...distribution, sd };
}
