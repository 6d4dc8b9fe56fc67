import { requireFinite, requirePositive } from "../domain.ts";
import { logBeta } from "../numerics/special/gamma.ts";
import { standardTCdf, standardTQuantile } from "../numerics/special/student.ts";
import { type ContinuousDistribution, continuousDistribution } from "./continuous.ts";

/** ln(1 + u²), even where u² overflows. */
function log1pSquare(u: number): number {
  return u * u < Infinity ? Math.log1p(u * u) : 2 * Math.log(Math.abs(u));
}

/**
 * Student's t: p(x) = (1 + t² / df)^(−(df+1)/2) / (scale √df B(df / 2, 1 / 2)) with t = (x − location) / scale,
 * for df, scale > 0. The scale is not the sd, which is scale √(df / (df − 2)).
 */
export function studentT(df: number, location = 0, scale = 1): ContinuousDistribution {
  requirePositive("df", df);
  requireFinite("location", location);
  requirePositive("scale", scale);
  const logNormaliser = Math.log(scale * Math.sqrt(df)) + logBeta(df / 2, 0.5);
  return continuousDistribution({
    support: { lower: -Infinity, upper: Infinity },
    mean: df > 1 ? location : Number.NaN,
    variance: df > 2 ? (scale ** 2 * df) / (df - 2) : Infinity,
    mode: location,
    logPdf: (x) => (-(df + 1) / 2) * log1pSquare((x - location) / scale / Math.sqrt(df)) - logNormaliser,
    cdf: (x) => standardTCdf((x - location) / scale, df),
    survival: (x) => standardTCdf((location - x) / scale, df),
    quantile: (p) => location + scale * standardTQuantile(p, df),
  });
}
