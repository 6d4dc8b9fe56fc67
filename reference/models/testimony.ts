import { requireProbability } from "../domain.ts";
import { updateHypotheses } from "../inference/bayes-rule.ts";
import { sum } from "../numerics/arrays.ts";

/**
 * P(S | everyone affirms S) = p Π tᵢ / (p Π tᵢ + (1 − p) Π (1 − tᵢ)), from the prior p = P(S).
 * Witness i knows the truth, and tells it with probability tᵢ independently of the others.
 */
export function probabilityAfterTestimony(prior: number, truthfulness: readonly number[]): number {
  requireProbability("prior", prior);
  requireProbability("truthfulness", truthfulness);
  const allTruthful = sum(truthfulness.map(Math.log));
  const allLying = sum(truthfulness.map((t) => Math.log1p(-t)));
  return updateHypotheses([prior, 1 - prior], [allTruthful, allLying]).posterior[0];
}
