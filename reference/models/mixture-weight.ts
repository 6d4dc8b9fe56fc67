import { beta } from "../distributions/beta.ts";
import { type Mixture, mixture } from "../distributions/mixture.ts";
import { requireProbability } from "../domain.ts";

/**
 * The posterior of w in the prior w p₁ + (1 − w) p₂, when w ~ U(0, 1). It is linear, 2 (q w + (1 − q)(1 − w)),
 * where q = Z₁ / (Z₁ + Z₂) is the first component's share of the two evidences.
 */
export function mixtureWeightPosterior(firstShare: number): Mixture {
  requireProbability("the first component's share", firstShare);
  return mixture([beta(2, 1), beta(1, 2)], [firstShare, 1 - firstShare]);
}
