import { type Dirichlet, dirichlet } from "../distributions/dirichlet.ts";
import { requireSameLength } from "../domain.ts";
import { logMultinomialCoefficient, logMultivariateBeta } from "../numerics/special/gamma.ts";
import type { Update } from "./bayes-rule.ts";

/**
 * Dir(α) and whole counts x by category give Dir(α + x), whose mean predicts the next trial.
 * The evidence, N! / Π xᵢ! × B(α + x) / B(α), is the predictive probability of those counts.
 */
export function updateDirichletMultinomial(prior: Dirichlet, counts: readonly number[]): Update<Dirichlet> {
  requireSameLength("alpha and counts", prior.alpha, counts);
  const logOrderings = logMultinomialCoefficient(counts);
  const alpha = prior.alpha.map((a, i) => a + counts[i]);
  return {
    posterior: dirichlet(alpha),
    logEvidence: logOrderings + logMultivariateBeta(alpha) - logMultivariateBeta(prior.alpha),
  };
}
