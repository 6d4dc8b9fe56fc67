import { requireOpenProbability, requirePositive, requireThat } from "../domain.ts";
import { logBeta } from "../numerics/special/gamma.ts";
import { incompleteBeta, inverseIncompleteBeta } from "../numerics/special/incomplete-beta.ts";
import { xLog1pY, xLogY } from "../numerics/special/logarithms.ts";
import { LARGE_COUNT, logLargeBinomialTerm } from "../numerics/special/saddle-point.ts";
import { type ContinuousDistribution, continuousDistribution } from "./continuous.ts";

export interface Beta extends ContinuousDistribution {
  readonly a: number;
  readonly b: number;
}

function betaMode(a: number, b: number): number {
  if (a < 1 && b < 1) return Number.NaN;
  if (a === b) return 0.5;
  if (a > 1 && b > 1) return (a - 1) / (a + b - 2);
  return a < b ? 0 : 1;
}

/** Beta(a, b): p(x) = x^(a−1) (1 − x)^(b−1) / B(a, b) on [0, 1], for a, b > 0. */
export function beta(a: number, b: number): Beta {
  const logNormaliser = logBeta(a, b);
  const distribution = continuousDistribution({
    support: { lower: 0, upper: 1 },
    mean: a / (a + b),
    variance: (a * b) / ((a + b) ** 2 * (a + b + 1)),
    mode: betaMode(a, b),
    logPdf: (x) =>
      Math.min(a, b) < LARGE_COUNT
        ? xLogY(a - 1, x) + xLog1pY(b - 1, -x) - logNormaliser
        : logLargeBinomialTerm(a - 1, b - 1, x) + Math.log(a + b - 1),
    cdf: (x) => incompleteBeta(x, a, b),
    survival: (x) => incompleteBeta(x, a, b, "upper"),
    quantile: (p) => inverseIncompleteBeta(p, a, b),
  });
  return { ...distribution, a, b };
}

/** The beta with this mean and sd: a + b = mean (1 − mean) / sd² − 1. Needs 0 < sd² < mean (1 − mean). */
export function betaFromMoments(mean: number, sd: number): Beta {
  requireOpenProbability("mean", mean);
  requirePositive("sd", sd);
  const total = (mean * (1 - mean)) / sd ** 2 - 1;
  requireThat(total > 0, `no beta distribution of mean ${mean} has an sd as large as ${sd}`);
  return beta(mean * total, (1 - mean) * total);
}
