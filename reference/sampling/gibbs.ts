import { requireSameLength } from "../domain.ts";
import type { Vector } from "../numerics/linear-algebra.ts";
import type { Random } from "../random.ts";
import { runChain } from "./chain.ts";

/** A draw of one coordinate from its distribution given the others in `state`. */
export type Conditional = (random: Random, state: Vector) => number;

/** Systematic-scan Gibbs sampling: each step redraws the coordinates in order, each given the newest others. */
export function gibbs(
  random: Random,
  conditionals: readonly Conditional[],
  start: Vector,
  steps: number,
): number[][] {
  requireSameLength("conditionals and start", conditionals, start);
  return runChain([...start], steps, (previous) => {
    const state = [...previous];
    for (const [index, conditional] of conditionals.entries()) state[index] = conditional(random, state);
    return state;
  });
}
