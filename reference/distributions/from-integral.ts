import { requireThat } from "../domain.ts";
import { type ContinuousDistribution, continuousDistribution, type Interval } from "./continuous.ts";
import { invertCdf } from "./invert-cdf.ts";

export interface NumericalDistribution extends ContinuousDistribution {
  /** ln ∫ exp(logDensity): the log evidence, when the density was prior times likelihood. */
  readonly logNormaliser: number;
  /** E[f(X)]. */
  readonly expectation: (f: (x: number) => number) => number;
}

/** An unnormalised density, with a way to integrate against it. */
interface IntegrableDensity {
  readonly support: Interval;
  readonly mode: number;
  readonly logDensity: (x: number) => number;
  /** Taken off `logDensity` inside `integral`, against overflow. */
  readonly logScale: number;
  /** ∫ f(x) exp(logDensity(x) − logScale) dx. */
  readonly integral: (f: (x: number) => number, lower: number, upper: number) => number;
}

/** The distribution whose normaliser, moments and tails are those integrals. */
export function fromIntegral({
  support,
  mode,
  logDensity,
  logScale,
  integral,
}: IntegrableDensity): NumericalDistribution {
  const total = integral(() => 1, support.lower, support.upper);
  requireThat(total > 0, "the density must be positive somewhere");
  const logNormaliser = logScale + Math.log(total);
  const expectation = (f: (x: number) => number): number => integral(f, support.lower, support.upper) / total;
  const mean = mode + expectation((x) => x - mode);
  const variance = expectation((x) => (x - mean) ** 2);
  const tails = {
    support,
    cdf: (x: number): number => Math.min(integral(() => 1, support.lower, x) / total, 1),
    survival: (x: number): number => Math.min(integral(() => 1, x, support.upper) / total, 1),
  };
  const distribution = continuousDistribution({
    ...tails,
    mean,
    variance,
    mode,
    logPdf: (x) => logDensity(x) - logNormaliser,
    quantile: (p) => invertCdf(tails, p, mean, Math.sqrt(variance)),
  });
  return { ...distribution, logNormaliser, expectation };
}
