import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { requireNumber, requirePositive, requireProbability } from "../../domain.ts";
import { cdfExcess, checkedInverse } from "./checked-inverse.ts";
import { logBeta } from "./gamma.ts";
import { incompleteBeta } from "./incomplete-beta.ts";

/** Beyond this |t| / √df, a tail is a power of t to every digit, and t² may overflow. */
const POWER_LAW_FROM = 1e20;

/** P(|T| ≤ t), or P(|T| > t) for the upper tail, which is I_x(df / 2, 1 / 2) at x = df / (df + t²). t ≥ 0. */
function absoluteTail(t: number, df: number, tail: "lower" | "upper"): number {
  const u = t / Math.sqrt(df);
  if (u > POWER_LAW_FROM) {
    const logUpper = df * (Math.log(df) / 2 - Math.log(t)) - Math.log(df / 2) - logBeta(df / 2, 0.5);
    return tail === "upper" ? Math.exp(logUpper) : -Math.expm1(logUpper);
  }
  // The form whose argument is below 1/2, and so keeps its digits.
  return u < 1
    ? incompleteBeta((u * u) / (1 + u * u), 0.5, df / 2, tail)
    : incompleteBeta(1 / (1 + u * u), df / 2, 0.5, tail === "upper" ? "lower" : "upper");
}

/** P(T ≤ t) for Student's T with df > 0 degrees of freedom. */
export function standardTCdf(t: number, df: number): number {
  requireNumber("t", t);
  requirePositive("df", df);
  const bothTails = absoluteTail(Math.abs(t), df, "upper");
  return t < 0 ? bothTails / 2 : 1 - bothTails / 2;
}

/** The t with P(T ≤ t) = p. 0 ≤ p ≤ 1; df > 0. */
export function standardTQuantile(p: number, df: number): number {
  requireProbability("p", p);
  requirePositive("df", df);
  const sign = Math.sign(p - 0.5);
  const bothTails = 2 * Math.min(p, 1 - p);
  if (bothTails === 0) return sign * Infinity;
  const excess = cdfExcess((t, tail) => absoluteTail(t, df, tail), 1 - bothTails, bothTails);
  return sign * checkedInverse(excess, Math.abs(tQuantile(p, df)));
}
