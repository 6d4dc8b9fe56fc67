/** A straight line whose error bars are too small: yᵢ ~ N(μᵢ, σᵢ² + f² μᵢ²), with μᵢ = m xᵢ + b and θ = (m, b, ln f). */
import type { Interval } from "../distributions/continuous.ts";
import type { MultivariateNormal } from "../distributions/multivariate-normal.ts";
import { fromPeakedLogDensity, type PeakedDistribution } from "../distributions/peaked.ts";
import { requireFinite, requirePositive, requireSameLength } from "../domain.ts";
import type { Vector } from "../numerics/linear-algebra.ts";
import { findPeak, type Surface } from "../numerics/peak.ts";
import { linearFlatPosterior } from "./linear-model.ts";

export interface LinePoints {
  readonly x: Vector;
  readonly y: Vector;
  /** σᵢ > 0, the quoted standard deviations. */
  readonly yerr: Vector;
}

/** The ln likelihood −½ Σ [(yᵢ − μᵢ)² / vᵢ + ln vᵢ] with vᵢ = σᵢ² + f² μᵢ², as a function of θ. It omits −(n/2) ln 2π. */
export function scatteredLineLogLikelihood({ x, y, yerr }: LinePoints): Surface {
  requireSameLength("x and y", x, y);
  requireSameLength("y and yerr", y, yerr);
  requireFinite("x and y", [...x, ...y]);
  requirePositive("yerr", yerr);
  return ([m, b, logF]) => {
    const f = Math.exp(logF);
    let misfit = 0;
    for (let i = 0; i < x.length; i++) {
      const line = m * x[i] + b;
      const variance = yerr[i] * yerr[i] + f * f * line * line;
      misfit += ((y[i] - line) * (y[i] - line)) / variance + Math.log(variance);
    }
    return -misfit / 2;
  };
}

/** Weighted least squares for (m, b), which trusts the error bars: the estimate as the mean, and its covariance. */
export function leastSquaresLine({ x, y, yerr }: LinePoints): MultivariateNormal {
  return linearFlatPosterior({ design: x.map((xi) => [xi, 1]), y, noiseSd: yerr });
}

/** The least-squares line, with a scatter about as large as the line itself. */
const firstGuess = (points: LinePoints): Vector => [...leastSquaresLine(points).mean, 0];

/** The θ of greatest likelihood, for data that do scatter beyond their error bars. */
export function fitScatteredLine(points: LinePoints): Vector {
  return findPeak(scatteredLineLogLikelihood(points), firstGuess(points)).location;
}

/** The posterior of θ under a prior that is flat on a box, which must be wide. See `fromPeakedLogDensity`. */
export function scatteredLinePosterior(points: LinePoints, box: readonly Interval[]): PeakedDistribution {
  return fromPeakedLogDensity(scatteredLineLogLikelihood(points), firstGuess(points), box);
}
