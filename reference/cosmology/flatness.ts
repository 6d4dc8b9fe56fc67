/** The curvature Ωκ = 1 − Ωm − ΩΛ, and the evidence that it is zero. */
import type { Interval } from "../distributions/continuous.ts";
import { fromLogDensity, type NumericalDistribution } from "../distributions/from-log-density.ts";
import { fromPlanarLogDensity, type PlanarDistribution } from "../distributions/planar.ts";
import { uniform } from "../distributions/uniform.ts";
import { requireFinite, requirePositive } from "../domain.ts";
import type { CosmicLogLikelihood } from "./likelihoods.ts";

/** The distribution of Ωκ, from that of (Ωm, ΩΛ). */
export function curvaturePosterior(densities: PlanarDistribution): NumericalDistribution {
  return densities.combination(-1, -1, 1);
}

/** The triangle max(0, w − |Ωκ − (1 − w)|) / w² that independent priors U(0, w) on Ωm and ΩΛ imply. w > 0. */
export function impliedCurvaturePriorDensity(omegaK: number, priorTop: number): number {
  requireFinite("omegaK", omegaK);
  requirePositive("priorTop", priorTop);
  return Math.max(0, priorTop - Math.abs(omegaK - (1 - priorTop))) / priorTop ** 2;
}

/**
 * ln B of a flat universe over one with Ωκ ~ U(−halfWidth, halfWidth), as the ratio of their evidences.
 * In both, Ωm given Ωκ is uniform from 0 to `matterTop(Ωκ)`, and ΩΛ is whatever remains.
 */
export function flatnessLogBayesFactor(
  logLikelihood: CosmicLogLikelihood,
  halfWidth: number,
  matterTop: (omegaK: number) => number,
): number {
  requirePositive("halfWidth", halfWidth);
  const prior = uniform(-halfWidth, halfWidth);
  // As a share of its range, Ωm has the prior U(0, 1) at every Ωκ.
  const shares: Interval = { lower: 0, upper: 1 };
  const logLikelihoodAt = (share: number, omegaK: number): number => {
    const omegaM = share * matterTop(omegaK);
    return logLikelihood({ omegaM, omegaLambda: 1 - omegaM - omegaK });
  };
  const flat = fromLogDensity((share) => logLikelihoodAt(share, 0), shares);
  const curved = fromPlanarLogDensity(
    (share, omegaK) => prior.logPdf(omegaK) + logLikelihoodAt(share, omegaK),
    [shares, prior.support],
  );
  return flat.logNormaliser - curved.logNormaliser;
}
