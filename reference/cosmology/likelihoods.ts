/** What supernovae, the microwave background and baryon oscillations say of Ωm and ΩΛ. */
import { normal } from "../distributions/normal.ts";
import { requireCount, requireFinite, requirePositive, requireSameLength } from "../domain.ts";
import { type Densities, luminosityDistancesAt, modulusOfDistance } from "./distances.ts";

/** ln p(data | Ωm, ΩΛ). It is −∞ in a universe where a measured distance does not exist. */
export type CosmicLogLikelihood = (densities: Densities) => number;

/** Standard candles: apparent magnitudes m at redshifts z > 0, with the absolute magnitude M and h known. */
export interface Supernovae {
  readonly redshifts: readonly number[];
  readonly magnitudes: readonly number[];
  readonly absoluteMagnitude: number;
  readonly h: number;
}

/** A measurement with a normal error of sd > 0. */
export interface Constraint {
  readonly value: number;
  readonly sd: number;
}

/** S(Ωm, ΩΛ) = Σ (mᵢ − M − μ(zᵢ))², which is σ² χ². It is ∞ where a distance does not exist. */
export function supernovaMisfit(supernovae: Supernovae): (densities: Densities) => number {
  const { redshifts, magnitudes, absoluteMagnitude, h } = supernovae;
  requireSameLength("redshifts and magnitudes", redshifts, magnitudes);
  requireCount("the number of supernovae", redshifts.length, 1);
  requireFinite("magnitudes", [absoluteMagnitude, ...magnitudes]);
  const distancesIn = luminosityDistancesAt(redshifts);
  return ({ omegaM, omegaLambda }) => {
    const distances = distancesIn({ omegaM, omegaLambda, h });
    if (!distances) return Infinity;
    let misfit = 0;
    for (let i = 0; i < distances.length; i++)
      misfit += (magnitudes[i] - absoluteMagnitude - modulusOfDistance(distances[i])) ** 2;
    return misfit;
  };
}

/** −S / (2σ²) − N ln(σ √(2π)), for N supernovae with independent normal errors of sd σ > 0. */
export function supernovaLogLikelihood(supernovae: Supernovae, sigma: number): CosmicLogLikelihood {
  requirePositive("sigma", sigma);
  const misfit = supernovaMisfit(supernovae);
  const logNormaliser = supernovae.redshifts.length * Math.log(sigma * Math.sqrt(2 * Math.PI));
  return (densities) => -misfit(densities) / (2 * sigma ** 2) - logNormaliser;
}

/** The acoustic peaks of the microwave background, summarised as a measurement of Ωm + slope × ΩΛ. */
export function cmbLogLikelihood(slope: number, { value, sd }: Constraint): CosmicLogLikelihood {
  requireFinite("slope", slope);
  const { logPdf } = normal(value, sd);
  return ({ omegaM, omegaLambda }) => logPdf(omegaM + slope * omegaLambda);
}

/** Baryon acoustic oscillations, summarised as a measurement of D_A in Mpc at one redshift z > 0. */
export function baoLogLikelihood(z: number, { value, sd }: Constraint, h: number): CosmicLogLikelihood {
  const { logPdf } = normal(value, sd);
  const distancesIn = luminosityDistancesAt([z]);
  return ({ omegaM, omegaLambda }) => {
    const distances = distancesIn({ omegaM, omegaLambda, h });
    return distances ? logPdf(distances[0] / (1 + z) ** 2) : -Infinity;
  };
}

/** The likelihood of independent data sets together. */
export function jointLogLikelihood(...parts: readonly CosmicLogLikelihood[]): CosmicLogLikelihood {
  return (densities) => parts.reduce((total, part) => total + part(densities), 0);
}
