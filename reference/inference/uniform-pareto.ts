/** The upper limit θ of data uniform on [0, θ], under a Pareto prior. */
import type { ContinuousDistribution } from "../distributions/continuous.ts";
import { mixture } from "../distributions/mixture.ts";
import { type Pareto, pareto } from "../distributions/pareto.ts";
import { uniform } from "../distributions/uniform.ts";
import { requireNonNegative } from "../domain.ts";
import { maximum } from "../numerics/arrays.ts";
import type { Update } from "./bayes-rule.ts";

/**
 * Pareto(a, x₀) and n data xᵢ ≥ 0 give Pareto(a + n, m), with m the largest of x₀ and the data.
 * The evidence is a x₀^a / ((a + n) m^(a+n)).
 */
export function updateUniformPareto(prior: Pareto, data: readonly number[]): Update<Pareto> {
  requireNonNegative("data", data);
  const shape = prior.shape + data.length;
  const scale = Math.max(prior.scale, maximum(data));
  const logGrowth = Math.log1p((scale - prior.scale) / prior.scale);
  return {
    posterior: pareto(shape, scale),
    logEvidence: Math.log(prior.shape / shape) - prior.shape * logGrowth - data.length * Math.log(scale),
  };
}

/** One more datum when θ ~ Pareto(a, m): uniform below m, and beyond it, with chance 1 / (a + 1), that Pareto. */
export function uniformParetoPredictive(belief: Pareto): ContinuousDistribution {
  return mixture([uniform(0, belief.scale), belief], [belief.shape, 1]);
}
