import { requirePositive, requireSameLength, requireSimplex } from "../domain.ts";
import { sum } from "../numerics/arrays.ts";
import type { Matrix, Vector } from "../numerics/linear-algebra.ts";

/**
 * The Metropolis-Hastings transition matrix on finitely many states, rows being the current state:
 * K(i, j) = min(q(i, j), w(j) q(j, i) / w(i)) off the diagonal, which holds the rest of each row.
 * The weights are positive and need not be normalised. The proposal may have zeros.
 */
export function metropolisHastingsKernel(weights: Vector, proposal: Matrix): number[][] {
  requirePositive("weights", weights);
  requireSameLength("weights and proposal", weights, proposal);
  for (const row of proposal) {
    requireSameLength("weights and each row of proposal", weights, row);
    requireSimplex("each row of proposal", row);
  }
  return proposal.map((row, i) => {
    const accepted = row.map((q, j) => Math.min(q, (weights[j] / weights[i]) * proposal[j][i]));
    // Adding up the rejections, unlike 1 − the rest, cannot go below zero by rounding.
    accepted[i] += sum(row.map((q, j) => q - accepted[j]));
    return accepted;
  });
}
