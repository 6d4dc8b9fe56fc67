import { requireCount, requireFinite, requireProbability, requireSameLength } from "../domain.ts";
import { normalScores, packDraws } from "./block.ts";
import { ascending } from "./ordering.ts";

/** The draws of one quantity: a list for each chain, in the order drawn, all of one length. */
export type Chains = readonly (readonly number[])[];

/** Refuses anything but finite chains of one length, at least `draws`. */
export function requireChains(chains: Chains, draws: number): void {
  requireCount("the number of chains", chains.length, 1);
  requireCount("the number of draws in a chain", chains[0].length, draws);
  for (const chain of chains) {
    requireSameLength("the chains", chains[0], chain);
    requireFinite("the draws", chain);
  }
}

/** Whether every draw is the same, which leaves each diagnostic undefined. */
export function neverMoves(chains: Chains): boolean {
  return chains.every((chain) => chain.every((x) => x === chains[0][0]));
}

/** f of every draw. */
export function mapDraws(chains: Chains, f: (x: number) => number): number[][] {
  return chains.map((chain) => chain.map((x) => f(x)));
}

/** Any more might overflow the stack. */
const MOST_ARGUMENTS = 10_000;

/** The draws of all chains in one list. `flat` is many times slower. */
export function poolDraws(chains: Chains): number[] {
  let pooled: number[] = [];
  for (let first = 0; first < chains.length; first += MOST_ARGUMENTS)
    pooled = pooled.concat(...chains.slice(first, first + MOST_ARGUMENTS));
  return pooled;
}

/** The draws of all chains, ascending. */
export function sortDraws(chains: Chains): Float64Array {
  const draws = packDraws(chains);
  return draws.includes(Number.NaN) ? draws.sort() : ascending(draws);
}

/** The p quantile of ascending values, linear between them: the default of R and NumPy. */
export function quantileOfSorted(sorted: ArrayLike<number>, p: number): number {
  requireCount("the number of values", sorted.length, 1);
  requireProbability("p", p);
  const position = (sorted.length - 1) * p;
  const below = sorted[Math.floor(position)];
  return below + (position % 1) * (sorted[Math.ceil(position)] - below);
}

/** The two halves of each chain as chains of their own, so that drift shows as disagreement. An odd middle draw is left out. */
export function splitChains(chains: Chains): number[][] {
  return chains.flatMap((chain) => {
    const half = Math.floor(chain.length / 2);
    return [chain.slice(0, half), chain.slice(chain.length - half)];
  });
}

/** Replaces the draw of rank r among all S by Φ⁻¹((r − 3/8) / (S + 1/4)). Ties share their mean rank. */
export function rankNormalise(chains: Chains): number[][] {
  const scores = normalScores(packDraws(chains));
  let next = 0;
  return mapDraws(chains, () => scores[next++]);
}
