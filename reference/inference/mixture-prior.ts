import type { ContinuousDistribution } from "../distributions/continuous.ts";
import { type Mixture, mixture } from "../distributions/mixture.ts";
import { type Update, updateHypotheses } from "./bayes-rule.ts";

/** A mixture of conjugate priors is conjugate: update each component, and multiply its weight by its evidence. */
export function updateMixture<Component extends ContinuousDistribution>(
  prior: Mixture<Component>,
  update: (component: Component) => Update<Component>,
): Update<Mixture<Component>> {
  const updates = prior.components.map((component) => update(component));
  const components = updates.map(({ posterior }) => posterior);
  const logEvidences = updates.map(({ logEvidence }) => logEvidence);
  const { posterior: weights, logEvidence } = updateHypotheses(prior.weights, logEvidences);
  return { posterior: mixture(components, weights), logEvidence };
}
