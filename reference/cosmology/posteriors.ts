/** Posteriors of (Ωm, ΩΛ), under independent priors U(0, priorTop). */
import { fromCostlyDensity } from "../distributions/from-costly-density.ts";
import type { NumericalDistribution } from "../distributions/from-log-density.ts";
import { inverseGamma } from "../distributions/inverse-gamma.ts";
import { fromPlanarLogDensity, type PlanarDistribution } from "../distributions/planar.ts";
import { requireCount, requirePositive } from "../domain.ts";
import { sum } from "../numerics/arrays.ts";
import { type CosmicLogLikelihood, type Supernovae, supernovaMisfit } from "./likelihoods.ts";

/** x is Ωm, y is ΩΛ, and `logNormaliser` is the log evidence. priorTop > 0. */
export function densityPosterior(logLikelihood: CosmicLogLikelihood, priorTop: number): PlanarDistribution {
  requirePositive("priorTop", priorTop);
  const side = { lower: 0, upper: priorTop };
  const logPrior = -2 * Math.log(priorTop);
  return fromPlanarLogDensity(
    (omegaM, omegaLambda) => logPrior + logLikelihood({ omegaM, omegaLambda }),
    [side, side],
  );
}

/** The probability left out at each end of σ's range. */
const SIGMA_TAIL = 1e-10;
/** With fewer, σ has so long a tail that the interpolation of its density loses digits. */
const FEWEST_SUPERNOVAE = 30;

/**
 * The posterior when the error σ of N ≥ 30 supernovae is unknown, with p(σ) ∝ 1 / σ. Integrating σ out leaves
 * a likelihood ∝ S^(−N/2), and given the densities σ² is InverseGamma(N / 2, S / 2), S being `supernovaMisfit`.
 */
export function unknownSigmaPosterior(
  supernovae: Supernovae,
  priorTop: number,
): { densities: PlanarDistribution; sigma: NumericalDistribution } {
  requireCount("the number of supernovae", supernovae.redshifts.length, FEWEST_SUPERNOVAE);
  const misfit = supernovaMisfit(supernovae);
  const shape = supernovae.redshifts.length / 2;
  const densities = densityPosterior((at) => -shape * Math.log(misfit(at)), priorTop);
  const conditionals = densities.points
    .map(({ x, y, weight }) => ({
      weight,
      variance: inverseGamma(shape, misfit({ omegaM: x, omegaLambda: y }) / 2),
    }))
    .sort((p, q) => p.variance.scale - q.variance.scale);
  const lower = Math.sqrt(conditionals[0].variance.quantile(SIGMA_TAIL));
  const upper = Math.sqrt(conditionals[conditionals.length - 1].variance.quantile(1 - SIGMA_TAIL));
  const sigma = fromCostlyDensity(
    (at) => 2 * at * sum(conditionals.map(({ weight, variance }) => weight * variance.pdf(at ** 2))),
    { lower, upper },
    // The upper tail is long, so the peak gets a piece of its own.
    [Math.sqrt(lower * upper)],
  );
  return { densities, sigma };
}
