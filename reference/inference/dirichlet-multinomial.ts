import { type Dirichlet, dirichlet } from "../distributions/dirichlet.ts";
import { requireCount, requireSameLength } from "../domain.ts";
import { sum } from "../numerics/arrays.ts";
import { logMultichoose } from "../numerics/special/gamma.ts";
import type { Update } from "./bayes-rule.ts";

/**
 * Dir(α) and whole counts x by category give Dir(α + x), whose mean predicts the next trial.
 * The evidence, N! / Π xᵢ! × B(α + x) / B(α), is the predictive probability of those counts.
 */
export function updateDirichletMultinomial(prior: Dirichlet, counts: readonly number[]): Update<Dirichlet> {
  requireSameLength("alpha and counts", prior.alpha, counts);
  requireCount("counts", counts);
  const alpha = prior.alpha.map((a, i) => a + counts[i]);
  return {
    posterior: dirichlet(alpha),
    logEvidence:
      sum(prior.alpha.map((a, i) => logMultichoose(a, counts[i]))) -
      logMultichoose(sum(prior.alpha), sum(counts)),
  };
}
