/** Finitely many theories, tested by one batch of data after another. Row l of `likelihoods` is P(Dₗ | Tᵢ, D₁ … Dₗ₋₁). */
import { requireNonNegative, requireSameLength } from "../domain.ts";
import { normalise } from "../numerics/arrays.ts";
import type { Matrix, Vector } from "../numerics/linear-algebra.ts";
import { updateHypotheses } from "./bayes-rule.ts";

/** ln Π Lᵢ over the batches so far, after each batch. A long run of small likelihoods cannot underflow. */
function runningLogLikelihoods(prior: Vector, likelihoods: Matrix): number[][] {
  let totals = prior.map(() => 0);
  return likelihoods.map((row) => {
    requireSameLength("prior and likelihoods", prior, row);
    requireNonNegative("likelihoods", row);
    totals = totals.map((total, i) => total + Math.log(row[i]));
    return totals;
  });
}

/**
 * The posterior after each batch, every one being the prior for the next. The first prior may be any
 * non-negative weights. Data that leave no theory standing are refused.
 */
export function iteratedPosteriors(prior: Vector, likelihoods: Matrix): number[][] {
  return runningLogLikelihoods(prior, likelihoods).map((logs) => updateHypotheses(prior, logs).posterior);
}

/** How many theories still have a positive probability after each batch: 0 once the data rule out all. */
export function survivingTheoryCounts(prior: Vector, likelihoods: Matrix): number[] {
  const probabilities = normalise(prior);
  return runningLogLikelihoods(prior, likelihoods).map(
    (logs) => logs.filter((log, i) => log > -Infinity && probabilities[i] > 0).length,
  );
}
