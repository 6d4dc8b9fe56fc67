/** Distances in a Friedmann-Robertson-Walker universe of matter, curvature and a cosmological constant. */
import { requireFinite, requireNonNegative, requirePositive, requireThat } from "../domain.ts";
import { maximum, range } from "../numerics/arrays.ts";
import { gaussLegendre } from "../numerics/gauss-legendre.ts";
import { integrate } from "../numerics/quadrature.ts";

/** In km/s. */
export const SPEED_OF_LIGHT = 299792.458;

/** Densities today, in units of the critical density. */
export interface Densities {
  /** Ωm ≥ 0. */
  readonly omegaM: number;
  readonly omegaLambda: number;
}

export interface Cosmology extends Densities {
  /** H₀ = 100 h km/s/Mpc, with h > 0. */
  readonly h: number;
}

/** Ωκ = 1 − Ωm − ΩΛ: positive for an open universe, negative for a closed one. */
export function curvature({ omegaM, omegaLambda }: Densities): number {
  return 1 - omegaM - omegaLambda;
}

/** E²(z) = (H(z) / H₀)² = Ωm (1 + z)³ + Ωκ (1 + z)² + ΩΛ. */
function squaredExpansionRate(z: number, densities: Densities): number {
  return (densities.omegaM * (1 + z) + curvature(densities)) * (1 + z) * (1 + z) + densities.omegaLambda;
}

/** Whether E² > 0 all the way back to z ≥ 0. A universe with too much ΩΛ bounced before it was that small. */
export function reachesRedshift(z: number, densities: Densities): boolean {
  requireNonNegative("z", z);
  requireNonNegative("omegaM", densities.omegaM);
  requireFinite("omegaLambda", densities.omegaLambda);
  // E² starts at 1, and its only minimum is at 1 + z = −2 Ωκ / (3 Ωm).
  const turn = (-2 * curvature(densities)) / (3 * densities.omegaM) - 1;
  return squaredExpansionRate(turn > 0 ? Math.min(turn, z) : z, densities) > 0;
}

/** sinn(√|Ωκ| χ) / √|Ωκ|, with sinn = sinh when open and sin when closed, and its limit χ when flat. */
export function transverseDistance(chi: number, omegaK: number): number {
  if (omegaK === 0) return chi;
  const root = Math.sqrt(Math.abs(omegaK));
  return (omegaK > 0 ? Math.sinh(root * chi) : Math.sin(root * chi)) / root;
}

/** c / H₀, in Mpc. */
export function hubbleDistance(h: number): number {
  requirePositive("h", h);
  return SPEED_OF_LIGHT / (100 * h);
}

/** χ = ∫₀ᶻ dz′ / E(z′), in units of c / H₀, for a redshift that the universe reaches. */
export function comovingDistance(z: number, densities: Densities): number {
  requireThat(reachesRedshift(z, densities), `this universe bounces before it reaches redshift ${z}`);
  return integrate((at) => 1 / Math.sqrt(squaredExpansionRate(at, densities)), 0, z);
}

/** D_L = (c / H₀) (1 + z) sinn(√|Ωκ| χ) / √|Ωκ|, in Mpc. It turns negative past a closed universe's antipode. */
export function luminosityDistance(z: number, cosmology: Cosmology): number {
  const transverse = transverseDistance(comovingDistance(z, cosmology), curvature(cosmology));
  return hubbleDistance(cosmology.h) * (1 + z) * transverse;
}

/** D_A = D_L / (1 + z)², in Mpc. */
export function angularDiameterDistance(z: number, cosmology: Cosmology): number {
  return luminosityDistance(z, cosmology) / (1 + z) ** 2;
}

/** μ = m − M = 5 log₁₀(D_L / Mpc) + 25, for D_L > 0. */
export function modulusOfDistance(megaparsecs: number): number {
  requireThat(megaparsecs > 0, "the luminosity distance must be positive");
  return 5 * Math.log10(megaparsecs) + 25;
}

/** The distance modulus at z > 0, where the luminosity distance is real and positive. */
export function distanceModulus(z: number, cosmology: Cosmology): number {
  return modulusOfDistance(luminosityDistance(z, cosmology));
}

/** On steps in z no longer than this, two Gauss points are good to about 1e-9. */
const LONGEST_STEP = 0.02;

/**
 * `luminosityDistance` at fixed redshifts z > 0, for trying many cosmologies: one pass of a fixed rule serves
 * every redshift. The function gives undefined for a cosmology in which some distance is not real and positive.
 */
export function luminosityDistancesAt(
  redshifts: readonly number[],
): (cosmology: Cosmology) => number[] | undefined {
  requirePositive("redshifts", redshifts);
  const furthest = maximum([0, ...redshifts]);
  const extraCuts = range(Math.ceil(furthest / LONGEST_STEP)).map((i) => i * LONGEST_STEP);
  const cuts = [...new Set([...extraCuts, ...redshifts])].sort((a, b) => a - b);
  const steps = cuts.slice(1).map((cut, i) => gaussLegendre(2, cuts[i], cut));
  const stepEndingAt = new Map(cuts.map((cut, i) => [cut, i - 1]));
  const lastSteps = redshifts.map((z) => stepEndingAt.get(z) as number);
  const comoving = new Float64Array(steps.length);

  return (cosmology) => {
    if (!reachesRedshift(furthest, cosmology)) return undefined;
    for (let step = 0, chi = 0; step < steps.length; step++) {
      const { nodes, weights } = steps[step];
      chi += weights[0] / Math.sqrt(squaredExpansionRate(nodes[0], cosmology));
      chi += weights[1] / Math.sqrt(squaredExpansionRate(nodes[1], cosmology));
      comoving[step] = chi;
    }
    const [unit, omegaK] = [hubbleDistance(cosmology.h), curvature(cosmology)];
    const distances = redshifts.slice();
    for (let i = 0; i < redshifts.length; i++) {
      distances[i] = unit * (1 + redshifts[i]) * transverseDistance(comoving[lastSteps[i]], omegaK);
      if (!(distances[i] > 0)) return undefined;
    }
    return distances;
  };
}
