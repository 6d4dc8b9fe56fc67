import { requireSameLength } from "../domain.ts";
import { linspace, normalise, sum } from "../numerics/arrays.ts";
import { maximiseAmong } from "../numerics/optimise.ts";
import { logSumExp } from "../numerics/special/logarithms.ts";
import { type ContinuousDistribution, continuousDistribution, type Distribution } from "./continuous.ts";
import { type DiscreteDistribution, discreteDistribution } from "./discrete.ts";
import { invertCdf } from "./invert-cdf.ts";

export interface Mixture<Component extends ContinuousDistribution = ContinuousDistribution>
  extends ContinuousDistribution {
  readonly components: readonly Component[];
  /** They add up to 1. */
  readonly weights: readonly number[];
}

/** What continuous and discrete mixtures share. Components of no weight play no part. */
function blend<Component extends Distribution>(components: readonly Component[], weights: readonly number[]) {
  requireSameLength("components and weights", components, weights);
  const parts = normalise(weights)
    .map((weight, i) => ({ weight, component: components[i] }))
    .filter(({ weight }) => weight > 0);
  const average = (f: (component: Component) => number): number =>
    sum(parts.map(({ weight, component }) => weight * f(component)));
  const mean = average((c) => c.mean);
  const modes = parts.map(({ component }) => component.mode);
  return {
    modes: { lower: Math.min(...modes), upper: Math.max(...modes), all: modes },
    average,
    logAverage: (logF: (component: Component) => number): number =>
      logSumExp(parts.map(({ weight, component }) => Math.log(weight) + logF(component))),
    formulas: {
      support: {
        lower: Math.min(...parts.map(({ component }) => component.support.lower)),
        upper: Math.max(...parts.map(({ component }) => component.support.upper)),
      },
      mean,
      variance: Number.isFinite(mean) ? average((c) => c.variance + (c.mean - mean) ** 2) : Infinity,
      cdf: (x: number): number => average((c) => c.cdf(x)),
      survival: (x: number): number => average((c) => c.survival(x)),
    },
  };
}

/** How many points between the components' modes are searched for the mixture's own. */
const MODE_SEARCH_POINTS = 33;

/** p(x) = Σ wᵢ pᵢ(x). The weights are non-negative, and are scaled to add up to 1. `mode` is the highest peak. */
export function mixture<Component extends ContinuousDistribution>(
  components: readonly Component[],
  weights: readonly number[],
): Mixture<Component> {
  const { formulas, modes, average, logAverage } = blend(components, weights);
  const logPdf = (x: number): number => logAverage((c) => c.logPdf(x));
  const distribution = continuousDistribution({
    ...formulas,
    logPdf,
    mode: Number.isNaN(modes.lower)
      ? Number.NaN
      : maximiseAmong(logPdf, [...modes.all, ...linspace(modes.lower, modes.upper, MODE_SEARCH_POINTS)]),
    quantile: (p) =>
      invertCdf(
        formulas,
        p,
        average((c) => c.quantile(p)),
        average((c) => c.quantile(0.75) - c.quantile(0.25)),
      ),
  });
  return { ...distribution, components, weights: normalise(weights) };
}

/** P(k) = Σ wᵢ Pᵢ(k), with weights as for `mixture`. */
export function discreteMixture(
  components: readonly DiscreteDistribution[],
  weights: readonly number[],
): DiscreteDistribution {
  const { formulas, modes, logAverage } = blend(components, weights);
  const logPmf = (k: number): number => logAverage((c) => c.logPmf(k));
  let mode = modes.lower;
  for (let k = mode + 1; k <= modes.upper; k++) if (logPmf(k) > logPmf(mode)) mode = k;
  return discreteDistribution({ ...formulas, logPmf, mode });
}
