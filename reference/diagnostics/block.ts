/** Chains in one typed array. The diagnostics work on these, as copying lists would take most of their time. */
import { range } from "../numerics/arrays.ts";
import { standardNormalQuantile } from "../numerics/special/normal.ts";
import { ascendingOrder } from "./ordering.ts";

/** Chains of one length, end to end. */
export interface Block {
  draws: Float64Array;
  length: number;
}

export function packDraws(chains: readonly ArrayLike<number>[]): Float64Array {
  const packed = new Float64Array(chains.reduce((count, chain) => count + chain.length, 0));
  let filled = 0;
  for (const chain of chains) {
    packed.set(chain, filled);
    filled += chain.length;
  }
  return packed;
}

/** Views of the chains, not copies. */
export const chainsIn = ({ draws, length }: Block): Float64Array[] =>
  range(draws.length / length).map((i) => draws.subarray(i * length, (i + 1) * length));

/** The two halves of each chain. An odd middle draw is left out. */
export function halvesOf(chains: readonly ArrayLike<number>[]): Block {
  const whole = { draws: packDraws(chains), length: chains[0].length };
  const length = Math.floor(whole.length / 2);
  if (whole.length % 2 === 0) return { draws: whole.draws, length };
  const halves = chainsIn(whole).flatMap((chain) => [chain.subarray(0, length), chain.subarray(length + 1)]);
  return { draws: packDraws(halves), length };
}

export function isConstant(draws: ArrayLike<number>): boolean {
  for (let t = 0; t < draws.length; t++) if (draws[t] !== draws[0]) return false;
  return true;
}

/** For the latest few numbers of draws: the scores met so far, by twice their rank. Columns and chains mostly share one. */
const scoresByCount = new Map<number, Float64Array>();
const MOST_COUNTS = 4;

function knownScoresAmong(count: number): Float64Array {
  const known = scoresByCount.get(count) ?? new Float64Array(2 * count + 1);
  scoresByCount.delete(count);
  scoresByCount.set(count, known);
  if (scoresByCount.size > MOST_COUNTS) scoresByCount.delete([...scoresByCount.keys()][0]);
  return known;
}

/** Φ⁻¹((r − 3/8) / (S + 1/4)) for each draw of rank r among S. Ties share their mean rank. */
export function normalScores(draws: Float64Array, order: Uint32Array = ascendingOrder(draws)): Float64Array {
  const scores = new Float64Array(draws.length);
  const knownScores = knownScoresAmong(draws.length);
  for (let first = 0, end = 1; first < order.length; first = end++) {
    while (end < order.length && draws[order[end]] === draws[order[first]]) end++;
    const twiceRank = first + end + 1;
    knownScores[twiceRank] ||= standardNormalQuantile((twiceRank / 2 - 3 / 8) / (draws.length + 1 / 4));
    for (let tie = first; tie < end; tie++) scores[order[tie]] = knownScores[twiceRank];
  }
  return scores;
}

/** A block's normal scores, with the ascending order of its draws. */
export interface Ranks extends Block {
  order: Uint32Array;
}

export function ranksOf({ draws, length }: Block): Ranks {
  const order = ascendingOrder(draws);
  return { draws: normalScores(draws, order), length, order };
}
