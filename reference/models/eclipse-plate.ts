/**
 * Light bending on a photographic plate. Along each direction a star at (x, y) is displaced by
 * a x + b y + c + α E, with that direction's own a, b and c, and normal errors of one known sd.
 */
import type { ContinuousDistribution } from "../distributions/continuous.ts";
import type { MultivariateNormal } from "../distributions/multivariate-normal.ts";
import { normal } from "../distributions/normal.ts";
import { requireCount, requireSameLength } from "../domain.ts";
import type { Vector } from "../numerics/linear-algebra.ts";
import { type LinearData, linearFlatPosterior, linearLogLikelihood } from "./linear-model.ts";

/** The bending at the Sun's limb, in arcseconds, for α = 1 in the units of the Sobral plates. */
export const ARCSECONDS_PER_PLATE_UNIT = 19.8;

/** Displacements along one direction. Each list has an entry for every star. */
export interface PlateMeasurements {
  readonly x: Vector;
  readonly y: Vector;
  /** E, the displacement that α = 1 would cause. */
  readonly bending: Vector;
  readonly displacement: Vector;
}

function plateModel(directions: readonly PlateMeasurements[], noiseSd: number): LinearData {
  requireCount("the number of directions", directions.length, 1);
  const design = directions.flatMap(({ x, y, bending, displacement }, own) => {
    for (const list of [y, bending, displacement]) requireSameLength("a plate's lists", x, list);
    return x.map((xi, i) => [
      ...directions.flatMap((_, direction) => (direction === own ? [xi, y[i], 1] : [0, 0, 0])),
      bending[i],
    ]);
  });
  const y = directions.flatMap(({ displacement }) => displacement);
  return { design, y, noiseSd: y.map(() => noiseSd) };
}

/** ln p(displacements | θ) along one direction, normalised, for θ = (a, b, c, α) and noiseSd > 0. */
export function plateLogLikelihood(theta: Vector, measurements: PlateMeasurements, noiseSd: number): number {
  return linearLogLikelihood(plateModel([measurements], noiseSd), theta);
}

/** Under flat priors, the posterior of each direction's a, b and c, and last of α. The stars must fix them all. */
export function platePosterior(
  directions: readonly PlateMeasurements[],
  noiseSd: number,
): MultivariateNormal {
  return linearFlatPosterior(plateModel(directions, noiseSd));
}

/** The posterior of α alone when a = b = c = 0 is assumed: N(Σ E D / Σ E², noiseSd² / Σ E²). */
export function undistortedPlatePosterior(
  measurements: PlateMeasurements,
  noiseSd: number,
): MultivariateNormal {
  const model = plateModel([measurements], noiseSd);
  return linearFlatPosterior({ ...model, design: model.design.map((row) => row.slice(-1)) });
}

/** The marginal of α, the last parameter of a plate's posterior, as an angle at the Sun's limb. */
export function bendingInArcseconds(posterior: MultivariateNormal): ContinuousDistribution {
  const { mean, sd } = posterior.marginal(posterior.mean.length - 1);
  return normal(ARCSECONDS_PER_PLATE_UNIT * mean, ARCSECONDS_PER_PLATE_UNIT * sd);
}
