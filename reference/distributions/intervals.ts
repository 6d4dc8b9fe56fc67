import { requireOpenProbability, requireThat } from "../domain.ts";
import { findRoot } from "../numerics/roots.ts";
import type { ContinuousDistribution, Distribution, Interval } from "./continuous.ts";

/** The interval that leaves (1 − level) / 2 in each tail, for 0 < level < 1. */
export function equalTailedInterval({ quantile }: Pick<Distribution, "quantile">, level: number): Interval {
  requireOpenProbability("level", level);
  return { lower: quantile((1 - level) / 2), upper: quantile((1 + level) / 2) };
}

/** A tail with less than this share of what is left out is known to too few digits to place its end. */
const THIN_TAIL = 1e-5;

/** The point across the mode from `end` with the same density, if it is the nearer of the two to the mode. */
function matchingEnd({ logPdf, mode, support }: ContinuousDistribution, end: number): number | undefined {
  const mirrored = Math.min(Math.max(2 * mode - end, support.lower), support.upper);
  const excess = (x: number): number => logPdf(x) - logPdf(end);
  return excess(mirrored) < 0 && excess(mode) > 0 ? findRoot(excess, mirrored, mode) : undefined;
}

/**
 * The highest-density interval of a unimodal distribution: the shortest that holds 0 < level < 1.
 * Its ends have equal density, unless it has to stop at an end of the support.
 */
export function hpdInterval(distribution: ContinuousDistribution, level: number): Interval {
  const { quantile, pdf, mode } = distribution;
  requireOpenProbability("level", level);
  requireThat(!Number.isNaN(mode), "a density with a peak at each end has no highest-density interval");
  const outside = 1 - level;
  const leaving = (lowerTail: number): Interval => ({
    lower: quantile(lowerTail),
    upper: quantile(1 - (outside - lowerTail)),
  });
  const imbalance = (lowerTail: number): number => {
    const { lower, upper } = leaving(lowerTail);
    return pdf(lower) - pdf(upper);
  };
  requireThat(Number.isFinite(quantile(level)), "the interval reaches beyond the largest number");
  if (imbalance(0) >= 0) return leaving(0);
  if (imbalance(outside) <= 0) return leaving(outside);
  const lowerTail = findRoot(imbalance, 0, outside, 1e-14 * outside);
  const { lower, upper } = leaving(lowerTail);
  if (lowerTail < THIN_TAIL * outside) return { lower: matchingEnd(distribution, upper) ?? lower, upper };
  if (lowerTail > (1 - THIN_TAIL) * outside)
    return { lower, upper: matchingEnd(distribution, lower) ?? upper };
  return { lower, upper };
}
