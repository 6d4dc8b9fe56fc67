import { requireNumber, requireProbability } from "../domain.ts";

/** The closed range from `lower` to `upper`. Either end may be infinite. */
export interface Interval {
  readonly lower: number;
  readonly upper: number;
}

/** Whether each coordinate of the point lies in its own side of the box, ends included. */
export function isInsideBox(point: readonly number[], box: readonly Interval[]): boolean {
  return point.every((x, i) => x >= box[i].lower && x <= box[i].upper);
}

/** What distributions on the line share. A moment is Infinity where it diverges, NaN where it is undefined. */
export interface Distribution {
  readonly support: Interval;
  readonly mean: number;
  readonly variance: number;
  readonly sd: number;
  /** The most probable value; NaN for a density that is infinite at both ends. */
  readonly mode: number;
  /** P(X ≤ x). */
  readonly cdf: (x: number) => number;
  /** P(X > x), accurate in far tails, where 1 − cdf is not. */
  readonly survival: (x: number) => number;
  /** The least x of the support with P(X ≤ x) ≥ p, for 0 ≤ p ≤ 1. */
  readonly quantile: (p: number) => number;
}

export interface ContinuousDistribution extends Distribution {
  readonly pdf: (x: number) => number;
  readonly logPdf: (x: number) => number;
}

/** Builds a distribution from formulas that need only hold within its support, and for 0 < p < 1. */
export function continuousDistribution(
  formulas: Omit<ContinuousDistribution, "pdf" | "sd">,
): ContinuousDistribution {
  const { lower, upper } = formulas.support;
  const logPdf = (x: number): number => {
    requireNumber("x", x);
    return Number.isFinite(x) && x >= lower && x <= upper ? formulas.logPdf(x) : -Infinity;
  };
  const tail = (formula: (x: number) => number, atLower: number) => (x: number) => {
    requireNumber("x", x);
    if (x <= lower) return atLower;
    return x >= upper ? 1 - atLower : formula(x);
  };
  return {
    ...formulas,
    sd: Math.sqrt(formulas.variance),
    logPdf,
    pdf: (x) => Math.exp(logPdf(x)),
    cdf: tail(formulas.cdf, 0),
    survival: tail(formulas.survival, 1),
    quantile: (p) => {
      requireProbability("p", p);
      if (p === 0) return lower;
      return p === 1 ? upper : formulas.quantile(p);
    },
  };
}
