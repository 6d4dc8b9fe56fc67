import { requireThat } from "../domain.ts";
import { linspace } from "../numerics/arrays.ts";
import { maximiseAmong } from "../numerics/optimise.ts";
import { integrate } from "../numerics/quadrature.ts";
import { doubleExponential, splitRange } from "../numerics/substitution.ts";
import type { Interval } from "./continuous.ts";
import { fromIntegral, type NumericalDistribution } from "./from-integral.ts";

export type { NumericalDistribution };

/** The highest point of a scan that covers every scale from 1e-7 to 1e7 around each end and break point. */
function findMode(
  logDensity: (x: number) => number,
  support: Interval,
  breakPoints: readonly number[],
): number {
  const candidates = splitRange(support.lower, support.upper, breakPoints).flatMap((piece) => [
    piece.lower,
    piece.upper,
    ...linspace(-3, 3, 61).map((t) => doubleExponential(piece, t).x),
  ]);
  return maximiseAmong(
    logDensity,
    // A formula may well be 0/0 at the very end of its support.
    candidates.filter((x) => Number.isFinite(x) && !Number.isNaN(logDensity(x))),
  );
}

/**
 * The distribution with p(x) ∝ exp(logDensity(x)) on `support`, by quadrature.
 * The density must be bounded, with a finite variance. Its highest peak is found; name any other narrow
 * peak, and any jump, as a break point. Each cdf costs an integral and each quantile about ten.
 */
export function fromLogDensity(
  logDensity: (x: number) => number,
  support: Interval,
  breakPoints: readonly number[] = [],
): NumericalDistribution {
  requireThat(support.lower < support.upper, "the support's lower end must be below its upper end");
  const mode = findMode(logDensity, support, breakPoints);
  const logPeak = logDensity(mode);
  requireThat(Number.isFinite(logPeak), "the density must be bounded, and positive somewhere");

  const options = { breakPoints: [mode, ...breakPoints] };
  const integral = (f: (x: number) => number, lower: number, upper: number): number => {
    const weighted = (x: number): number => {
      const density = Math.exp(logDensity(x) - logPeak);
      return density === 0 ? 0 : density * f(x);
    };
    return integrate(weighted, lower, upper, options);
  };
  return fromIntegral({ support, mode, logDensity, logScale: logPeak, integral });
}
