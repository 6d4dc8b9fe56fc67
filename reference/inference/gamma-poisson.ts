/** The rate λ of events, when the count in an exposure t is Poisson(λ t), under a gamma prior. */
import type { DiscreteDistribution } from "../distributions/discrete.ts";
import { type Gamma, gamma } from "../distributions/gamma.ts";
import { negativeBinomialFromOdds } from "../distributions/negative-binomial.ts";
import { requireCount, requirePositive } from "../domain.ts";
import type { Update } from "./bayes-rule.ts";

/** A whole count ≥ 0 of events in an exposure > 0, such as a time or a number of equal periods. */
export interface PoissonSample {
  readonly count: number;
  readonly exposure: number;
}

/** The count in a further exposure t, when λ ~ Gamma(a, b): negative binomial with r = a and p = b / (b + t). */
export function gammaPoissonPredictive({ shape, rate }: Gamma, exposure: number): DiscreteDistribution {
  requirePositive("exposure", exposure);
  return negativeBinomialFromOdds(shape, rate / exposure);
}

/** Gamma(a, b) and k events in an exposure t give Gamma(a + k, b + t). */
export function updateGammaPoisson(prior: Gamma, { count, exposure }: PoissonSample): Update<Gamma> {
  requireCount("count", count);
  const logEvidence = gammaPoissonPredictive(prior, exposure).logPmf(count);
  return { posterior: gamma(prior.shape + count, prior.rate + exposure), logEvidence };
}
