import { requireOpenProbability, requireThat } from "../domain.ts";
import { findRoot } from "../numerics/roots.ts";
import type { ContinuousDistribution, Distribution, Interval } from "./continuous.ts";

/** The interval that leaves (1 − level) / 2 in each tail, for 0 < level < 1. */
export function equalTailedInterval({ quantile }: Pick<Distribution, "quantile">, level: number): Interval {
  requireOpenProbability("level", level);
  return { lower: quantile((1 - level) / 2), upper: quantile((1 + level) / 2) };
}

/**
 * The highest-density interval of a unimodal distribution: the shortest that holds 0 < level < 1.
 * Its ends have equal density, unless it has to stop at an end of the support.
 */
export function hpdInterval({ quantile, pdf, mode }: ContinuousDistribution, level: number): Interval {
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
  if (imbalance(0) >= 0) return leaving(0);
  if (imbalance(outside) <= 0) return leaving(outside);
  return leaving(findRoot(imbalance, 0, outside, 1e-14 * outside));
}
