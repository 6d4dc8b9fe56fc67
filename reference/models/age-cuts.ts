/** The prior on the Hubble parameter that cuts on the age of a flat universe imply, before any data. */
import type { Interval } from "../distributions/continuous.ts";
import { fromLogDensity, type NumericalDistribution } from "../distributions/from-log-density.ts";
import { requirePositive, requireThat } from "../domain.ts";
import { findRoot } from "../numerics/roots.ts";

/** 1 / H₀ in Gyr, for H₀ = 100 km/s/Mpc. */
export const HUBBLE_TIME_GYR = 9.777922217;

/**
 * The age in Gyr of a flat universe of matter and Λ, for h > 0 and 0 < Ωm ≤ 1:
 * t = (2 / 3H₀) asinh(√(ΩΛ / Ωm)) / √ΩΛ with ΩΛ = 1 − Ωm, which tends to 2 / 3H₀ at Ωm = 1.
 */
export function flatUniverseAge(h: number, omegaM: number): number {
  requirePositive("h", h);
  requireThat(omegaM > 0 && omegaM <= 1, `omegaM must be above 0 and at most 1, not ${omegaM}`);
  const root = Math.sqrt(1 - omegaM);
  const stretch = root === 0 ? 1 : Math.asinh(root / Math.sqrt(omegaM)) / root;
  return ((2 * HUBBLE_TIME_GYR) / (3 * h)) * stretch;
}

/** The share of 0 < Ωm ≤ 1 that is older than `age`. Age falls as Ωm rises, so this is the Ωm of that age. */
function shareOlderThan(h: number, age: number): number {
  const excess = (logOmegaM: number): number => flatUniverseAge(h, Math.exp(logOmegaM)) - age;
  const lowest = Math.log(Number.MIN_VALUE);
  if (excess(0) > 0) return 1;
  return excess(lowest) < 0 ? 0 : Math.exp(findRoot(excess, lowest, 0, 1e-14));
}

function requireRange(name: string, { lower, upper }: Interval): void {
  requirePositive(name, [lower, upper]);
  requireThat(lower < upper, `${name} must run upwards, not from ${lower} to ${upper}`);
}

/** The share of 0 < Ωm ≤ 1 for which a flat universe with this h > 0 has an age within `ages` (Gyr, positive). */
export function ageCutSurvival(h: number, ages: Interval): number {
  requireRange("ages", ages);
  return shareOlderThan(h, ages.lower) - shareOlderThan(h, ages.upper);
}

export interface AgeCuts {
  /** The range of the uniform prior on h before the cuts, within 0 < h ≤ 1. */
  readonly h: Interval;
  /** The ages that are kept, in Gyr. */
  readonly ages: Interval;
  /** Which of Ωm and Ωm h² is uniform on (0, 1) before the cuts. */
  readonly uniformIn: "omegaM" | "omegaMh2";
}

/**
 * The distribution of h after the cuts on age and ΩΛ ≥ 0: p(h) ∝ `ageCutSurvival`, times the Jacobian h² where
 * Ωm h² is the uniform one. Its `logNormaliser` is the log of the share of the first prior that is kept.
 */
export function impliedHubblePrior({ h: support, ages, uniformIn }: AgeCuts): NumericalDistribution {
  requireRange("h", support);
  requireThat(support.upper <= 1, `h must be at most 1, not ${support.upper}`);
  const logDensity = (h: number): number => {
    const jacobian = uniformIn === "omegaMh2" ? h * h : 1;
    return Math.log((jacobian * ageCutSurvival(h, ages)) / (support.upper - support.lower));
  };
  // The density has a kink wherever an age limit meets Ωm = 1.
  const kinks = [ages.lower, ages.upper].map((age) => flatUniverseAge(1, 1) / age);
  return fromLogDensity(logDensity, support, kinks);
}
