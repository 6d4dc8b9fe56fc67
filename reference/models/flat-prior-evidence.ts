import type { Interval } from "../distributions/continuous.ts";
import { normal } from "../distributions/normal.ts";
import { uniform } from "../distributions/uniform.ts";
import { standardNormalLogCdf } from "../numerics/special/normal.ts";

/**
 * ln p(x) for a measurement x ~ N(θ, sd²) of a θ that is uniform from l to u > l, with sd > 0:
 * p(x) = (Φ((u − x) / sd) − Φ((l − x) / sd)) / (u − l). It keeps its digits for an x far outside the range.
 */
export function flatPriorLogEvidence(x: number, sd: number, { lower, upper }: Interval): number {
  const [prior, likelihood] = [uniform(lower, upper), normal(x, sd)];
  // The evidence is symmetric about the prior's middle, so work on the side where Φ is small.
  const offset = Math.abs(likelihood.mean - prior.mean);
  const halfWidth = (upper - lower) / 2;
  const [far, near] = [-halfWidth, halfWidth].map((end) => standardNormalLogCdf((end - offset) / sd));
  return near + Math.log(-Math.expm1(far - near)) + prior.logPdf(prior.mean);
}
