/** The chance θ of success in independent trials, under a beta prior or a mixture of them. */
import { type Beta, beta } from "../distributions/beta.ts";
import { betaBinomial } from "../distributions/beta-binomial.ts";
import type { DiscreteDistribution } from "../distributions/discrete.ts";
import { discreteMixture, type Mixture } from "../distributions/mixture.ts";
import { requireSuccessesInTrials } from "../domain.ts";
import type { Update } from "./bayes-rule.ts";
import { updateMixture } from "./mixture-prior.ts";

/** Whole numbers with 0 ≤ successes ≤ trials. */
export interface BinomialSample {
  readonly successes: number;
  readonly trials: number;
}

/** The successes in further trials, when θ ~ Beta(a, b). */
export function betaPredictive({ a, b }: Beta, trials: number): DiscreteDistribution {
  return betaBinomial(trials, a, b);
}

/** Beta(a, b) and k successes in n give Beta(a + k, b + n − k). The evidence is of the count, so has C(n, k). */
export function updateBetaBinomial(prior: Beta, { successes, trials }: BinomialSample): Update<Beta> {
  requireSuccessesInTrials(successes, trials);
  return {
    posterior: beta(prior.a + successes, prior.b + (trials - successes)),
    logEvidence: betaPredictive(prior, trials).logPmf(successes),
  };
}

/** `updateBetaBinomial` for a mixture of betas, whose weights change too. */
export function updateBetaMixture(prior: Mixture<Beta>, sample: BinomialSample): Update<Mixture<Beta>> {
  return updateMixture(prior, (component) => updateBetaBinomial(component, sample));
}

/** The successes in further trials, when θ follows a mixture of betas: the same mixture of beta-binomials. */
export function betaMixturePredictive(belief: Mixture<Beta>, trials: number): DiscreteDistribution {
  const predictives = belief.components.map((component) => betaPredictive(component, trials));
  return discreteMixture(predictives, belief.weights);
}
