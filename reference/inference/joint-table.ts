/** The sum and product rules on a table of joint probabilities P(xᵢ, yⱼ), with a row for each x. */
import { requireSameLength, requireSimplex } from "../domain.ts";
import { normalise, sum } from "../numerics/arrays.ts";
import type { Matrix } from "../numerics/linear-algebra.ts";

function requireJoint(joint: Matrix): void {
  requireSimplex("the joint probabilities", joint.flat());
  for (const row of joint) requireSameLength("the table's rows", row, joint[0]);
}

/** P(xᵢ) = Σⱼ P(xᵢ, yⱼ), for a table that adds up to 1. */
export function rowMarginal(joint: Matrix): number[] {
  requireJoint(joint);
  return joint.map(sum);
}

/** The table of P(yⱼ | xᵢ) = P(xᵢ, yⱼ) / P(xᵢ). Every P(xᵢ) must be positive. */
export function conditionOnRows(joint: Matrix): number[][] {
  requireJoint(joint);
  return joint.map(normalise);
}
