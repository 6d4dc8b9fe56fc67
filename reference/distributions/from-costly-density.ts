import { linspace, sum } from "../numerics/arrays.ts";
import { gaussLegendre } from "../numerics/gauss-legendre.ts";
import { chebyshevInterpolant } from "../numerics/interpolation.ts";
import { maximiseAmong } from "../numerics/optimise.ts";
import { splitRange } from "../numerics/substitution.ts";
import type { Interval } from "./continuous.ts";
import { fromIntegral } from "./from-integral.ts";
import type { NumericalDistribution } from "./from-log-density.ts";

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
  const height = (x: number): number =>
    Math.max(pieces[pieces.findIndex(({ upper }) => x <= upper)].at(x), 0);

  // Each piece is a polynomial, which a fixed rule integrates exactly.
  const { nodes, weights } = gaussLegendre(POINTS_PER_PIECE, 0, 1);
  const integral = (f: (x: number) => number, from: number, to: number): number =>
    sum(
      splitRange(from, to, kinks).flatMap(({ lower, upper }) =>
        nodes.map((node, i) => {
          const x = lower + (upper - lower) * node;
          return (upper - lower) * weights[i] * f(x) * height(x);
        }),
      ),
    );
  const mode = maximiseAmong(height, linspace(support.lower, support.upper, POINTS_PER_PIECE));
  return fromIntegral({ support, mode, logDensity: (x) => Math.log(height(x)), logScale: 0, integral });
}
