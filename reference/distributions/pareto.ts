import { requirePositive } from "../domain.ts";
import { type ContinuousDistribution, continuousDistribution } from "./continuous.ts";

export interface Pareto extends ContinuousDistribution {
  readonly shape: number;
  readonly scale: number;
}

/** Pareto(shape, scale): p(x) = shape scale^shape / x^(shape+1) on x ≥ scale, for shape, scale > 0. */
export function pareto(shape: number, scale: number): Pareto {
  requirePositive("shape", shape);
  requirePositive("scale", scale);
  const logSurvival = (x: number): number => -shape * Math.log1p((x - scale) / scale);
  const distribution = continuousDistribution({
    support: { lower: scale, upper: Infinity },
    mean: shape > 1 ? (shape * scale) / (shape - 1) : Infinity,
    variance: shape > 2 ? (shape * scale ** 2) / ((shape - 1) ** 2 * (shape - 2)) : Infinity,
    mode: scale,
    logPdf: (x) => Math.log(shape / x) + logSurvival(x),
    cdf: (x) => -Math.expm1(logSurvival(x)),
    survival: (x) => Math.exp(logSurvival(x)),
    quantile: (p) => scale * (1 - p) ** (-1 / shape),
  });
  return { ...distribution, shape, scale };
}
