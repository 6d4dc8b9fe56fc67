import { type Chains, poolDraws } from "../../../reference/diagnostics/chains.ts";
import { range, sum } from "../../../reference/numerics/arrays.ts";
import type { Random } from "../../../reference/random.ts";

/** One chain: the draws of each of the task's columns. */
export type Chain = number[][];
/** All the chains, which may differ in length. */
export type Sample = Chain[];

export const lengthOf = (chain: Chain): number => chain[0].length;
export const rowsIn = (sample: Sample): number => sum(sample.map(lengthOf));
export const columnOf = (sample: Sample, column: number): Chains => sample.map((chain) => chain[column]);

/** The chains end to end, as one. */
export const stack = (sample: Sample): Chain =>
  sample.length === 1 ? sample[0] : sample[0].map((_, column) => poolDraws(columnOf(sample, column)));

export const pickRows = (chain: Chain, rows: number[]): Chain =>
  chain.map((draws) => rows.map((row) => draws[row]));

export function shuffled(chain: Chain, random: Random): Chain {
  const rows = range(lengthOf(chain));
  for (let last = rows.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [rows[last], rows[other]] = [rows[other], rows[last]];
  }
  return pickRows(chain, rows);
}

/** The rows `first`, `first + step`, … */
export function everyNth(chain: Chain, step: number, first = 0): Chain {
  if (step === 1 && first === 0) return chain;
  const rows = range(Math.ceil((lengthOf(chain) - first) / step)).map((i) => first + i * step);
  return pickRows(chain, rows);
}

/** Consecutive pieces of one length. The few rows that are left over are dropped. */
export function cut(chain: Chain, pieces: number): Sample {
  const length = Math.floor(lengthOf(chain) / pieces);
  return range(pieces).map((i) => chain.map((draws) => draws.slice(i * length, (i + 1) * length)));
}

export const secondHalves = (sample: Sample): Sample =>
  sample.map((chain) => chain.map((draws) => draws.slice(Math.floor(draws.length / 2))));
