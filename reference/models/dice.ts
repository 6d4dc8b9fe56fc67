/** The sum of two independent throws of a die whose faces show 1 to I. */
import { requireCount, requireSimplex } from "../domain.ts";
import { range, sum } from "../numerics/arrays.ts";

/** P(k) = Σᵢ Pᵢ Pₖ₋ᵢ for k = 2 to 2I, from face probabilities P₁ … P_I that add up to 1. */
export function diceSumDistribution(faces: readonly number[]): number[] {
  requireSimplex("faces", faces);
  return range(2 * faces.length - 1).map((k) => sum(faces.map((p, i) => p * (faces[k - i] ?? 0))));
}

/** P(k) = max(I − |k − (I + 1)|, 0) / I² for a fair die, with whole I ≥ 1 and k ≥ 0. */
export function fairDiceSumProbability(faceCount: number, total: number): number {
  requireCount("the number of faces", faceCount, 1);
  requireCount("total", total);
  return Math.max(faceCount - Math.abs(total - (faceCount + 1)), 0) / faceCount ** 2;
}
