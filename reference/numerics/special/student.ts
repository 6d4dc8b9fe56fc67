import tCdf from "@stdlib/stats-base-dists-t-cdf";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { requireNumber, requirePositive, requireProbability } from "../../domain.ts";

/** P(T ≤ t) for Student's T with df > 0 degrees of freedom. */
export function standardTCdf(t: number, df: number): number {
  requireNumber("t", t);
  requirePositive("df", df);
  return tCdf(t, df);
}

/** The t with P(T ≤ t) = p. 0 ≤ p ≤ 1; df > 0. */
export function standardTQuantile(p: number, df: number): number {
  requireProbability("p", p);
  requirePositive("df", df);
  return tQuantile(p, df);
}
