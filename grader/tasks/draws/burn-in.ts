import { poolDraws, quantileOfSorted, sortDraws } from "../../../reference/diagnostics/chains.ts";
import { maximum, mean, range } from "../../../reference/numerics/arrays.ts";
import { columnOf, cut, lengthOf, type Sample, secondHalves } from "./sample.ts";
import type { Summary } from "./summary.ts";

export interface BurnIn {
  column: number;
  /** The chains, which for unlabelled rows may have been found one after another. */
  sample: Sample;
}

const MOST_STACKED_CHAINS = 8;
/** The root mean square distance, in sds, that a settled first tenth of a chain does not reach. */
const UNSETTLED = 2;

/** Whether the chains start where their second halves never go, or spend their first tenth far from them. */
function startsElsewhere(sample: Sample, column: number, trueSd: number): boolean {
  const late = sortDraws(columnOf(secondHalves(sample), column));
  const [low, median, high] = [0.16, 0.5, 0.84].map((p) => quantileOfSorted(late, p));
  const distance = (x: number): number => Math.abs(x - median) / Math.max(trueSd, (high - low) / 2);
  const reach = Math.max(distance(late[0]), distance(late[late.length - 1]));
  const chains = columnOf(sample, column);
  if (maximum(chains.map((draws) => distance(draws[0]))) > Math.max(4, 1.25 * reach)) return true;
  const early = poolDraws(chains.map((draws) => draws.slice(0, Math.ceil(draws.length / 10))));
  const meanSquare = (draws: Iterable<number>): number => mean(Array.from(draws, (x) => distance(x) ** 2));
  return meanSquare(early) > UNSETTLED ** 2 * Math.max(1, meanSquare(late));
}

/** Looks for a start that the chains have since left behind. */
export function findBurnIn(sample: Sample, truth: Summary): BurnIn | undefined {
  const rows = lengthOf(sample[0]);
  const stackings = sample.length > 1 ? [1] : range(MOST_STACKED_CHAINS + 1).filter((n) => rows % n === 0);
  for (const stacked of stackings) {
    const chains = stacked === 1 ? sample : cut(sample[0], stacked);
    const column = truth.columns.findIndex(({ sd }, i) => startsElsewhere(chains, i, sd));
    if (column >= 0) return { column, sample: chains };
  }
  return undefined;
}
