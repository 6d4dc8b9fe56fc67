import { chebyshevInterpolant } from "../numerics/interpolation.ts";
import { splitRange } from "../numerics/substitution.ts";
import type { Interval } from "./continuous.ts";
import { fromLogDensity, type NumericalDistribution } from "./from-log-density.ts";

/** They follow a bell curve over ±9 sd to 1e-9 of its peak. */
const POINTS_PER_PIECE = 64;

/**
 * `fromLogDensity` for a density so costly that it is evaluated only 64 times between `kinks`, then interpolated.
 * It must be smooth between them, and fill its finite `support`. Errors are relative to the peak, so far tails are lost.
 */
export function fromCostlyDensity(
  density: (x: number) => number,
  support: Interval,
  kinks: readonly number[] = [],
): NumericalDistribution {
  const pieces = splitRange(support.lower, support.upper, kinks).map(({ lower, upper }) => ({
    upper,
    at: chebyshevInterpolant(density, lower, upper, POINTS_PER_PIECE),
  }));
  const logDensity = (x: number): number =>
    Math.log(Math.max(pieces[pieces.findIndex(({ upper }) => x <= upper)].at(x), 0));
  return fromLogDensity(logDensity, support, kinks);
}
