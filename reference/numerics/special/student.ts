import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { requireNumber, requirePositive, requireProbability } from "../../domain.ts";
import { incompleteBeta } from "./incomplete-beta.ts";

/**
 * P(T ≤ t) for Student's T with df > 0 degrees of freedom, from P(|T| > |t|) = I_x(df / 2, 1 / 2)
 * at x = df / (df + t²).
 */
export function standardTCdf(t: number, df: number): number {
  requireNumber("t", t);
  requirePositive("df", df);
  // The form whose argument is below 1/2, and so keeps its digits.
  const bothTails =
    t * t < df
      ? incompleteBeta((t * t) / (df + t * t), 0.5, df / 2, "upper")
      : incompleteBeta(df / (df + t * t), df / 2, 0.5);
  return t < 0 ? bothTails / 2 : 1 - bothTails / 2;
}

/** The t with P(T ≤ t) = p. 0 ≤ p ≤ 1; df > 0. */
export function standardTQuantile(p: number, df: number): number {
  requireProbability("p", p);
  requirePositive("df", df);
  return tQuantile(p, df);
}
