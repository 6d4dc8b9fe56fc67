import type { Interval } from "../distributions/continuous.ts";
import { normal } from "../distributions/normal.ts";
import { uniform } from "../distributions/uniform.ts";
import { sum } from "../numerics/arrays.ts";
import { gaussLegendre } from "../numerics/gauss-legendre.ts";
import { standardNormalLogCdf } from "../numerics/special/normal.ts";

/** Enough to average a likelihood to every digit, where its logarithm changes by less than about 1. */
const AVERAGING_POINTS = 8;

/**
 * ln p(x) for a measurement x ~ N(θ, sd²) of a θ that is uniform from l to u > l, with sd > 0:
 * p(x) = (Φ((u − x) / sd) − Φ((l − x) / sd)) / (u − l). It keeps its digits however wide, narrow or far the range.
 */
export function flatPriorLogEvidence(x: number, sd: number, { lower, upper }: Interval): number {
  const [prior, likelihood] = [uniform(lower, upper), normal(x, sd)];
  // The ends in sds from x, mirrored to the side where Φ is small.
  const [from, to] = [(lower - x) / sd, (upper - x) / sd];
  const [far, near] = [Math.min(from, -to), Math.min(to, -from)];
  const [width, middle] = [(upper - lower) / sd, (far + near) / 2];
  if (width * (1 - middle) < 1) {
    // The two values of Φ would cancel, so average the likelihood over the range.
    const { nodes, weights } = gaussLegendre(AVERAGING_POINTS, -0.5, 0.5);
    const ratios = nodes.map((node) => Math.exp(-node * width * (middle + (node * width) / 2)));
    const logAtMiddle = likelihood.logPdf(x) - middle ** 2 / 2;
    return logAtMiddle + Math.log(sum(ratios.map((ratio, i) => weights[i] * ratio)));
  }
  const logNear = standardNormalLogCdf(near);
  // ln Φ(z) climbs faster than −z² / 2, which bounds the difference where rounding has swamped it.
  const logRatio = Math.min(standardNormalLogCdf(far) - logNear, width * middle);
  return logNear + Math.log(-Math.expm1(logRatio)) + prior.logPdf(prior.mean);
}
