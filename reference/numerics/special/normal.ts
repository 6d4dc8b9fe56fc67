import erfcinv from "@stdlib/math-base-special-erfcinv";
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import normalLogCdf from "@stdlib/stats-base-dists-normal-logcdf";
import { requireNumber, requireProbability } from "../../domain.ts";

/** Φ(z), with full relative accuracy in the lower tail. For the upper tail use Φ(−z). */
export function standardNormalCdf(z: number): number {
  requireNumber("z", z);
  return normalCdf(z, 0, 1);
}

/** ln Φ(z), finite where Φ underflows. */
export function standardNormalLogCdf(z: number): number {
  requireNumber("z", z);
  return normalLogCdf(z, 0, 1);
}

/** Φ⁻¹(p) = −√2 erfc⁻¹(2p), for 0 ≤ p ≤ 1. Going through erf⁻¹(2p − 1) would lose the lower tail. */
export function standardNormalQuantile(p: number): number {
  requireProbability("p", p);
  return -Math.SQRT2 * erfcinv(2 * p);
}
