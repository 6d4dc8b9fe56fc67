/** Repeated draws add no information, but autocorrelation sees only those that are next to each other. */
import { packDraws } from "../../../reference/diagnostics/block.ts";
import { quantileOfSorted } from "../../../reference/diagnostics/chains.ts";
import { range } from "../../../reference/numerics/arrays.ts";
import { columnOf, lengthOf, pickRows, type Sample } from "./sample.ts";

/** A stretch that repeats an earlier one through this many moves is a copy, however coarse the rounding. */
const MOVES_IN_A_COPY = 24;
/** Only so often is a stretch remembered, to save memory. A copy is followed back to where it began. */
const MOVES_BETWEEN_LANDMARKS = 8;

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

function hashOf(key: number): number {
  // To a map, −0 is 0.
  double[0] = key + 0;
  return halves[0] ^ halves[1];
}

/** Marks with 1 each draw of a stretch that has come before. */
function markCopies(draws: Float64Array): Uint8Array {
  const copied = new Uint8Array(draws.length);
  const firstSeen = new Map<number, number>();
  // Nearly every key is new, which a flag for its hash shows far sooner than the map does.
  const isHashSeen = new Uint8Array(2 ** Math.ceil(Math.log2(draws.length + 1)));
  let unmatched = 0;
  for (let start = 0; start + MOVES_IN_A_COPY < draws.length; start++) {
    if (start > 0 && draws[start] === draws[start - 1]) continue;
    const key =
      draws[start] + Math.PI * draws[start + 7] + Math.E * draws[start + 15] + Math.LN2 * draws[start + 23];
    const hash = hashOf(key) & (isHashSeen.length - 1);
    const earlier = isHashSeen[hash] ? firstSeen.get(key) : undefined;
    if (earlier === undefined) {
      if (unmatched++ % MOVES_BETWEEN_LANDMARKS > 0) continue;
      firstSeen.set(key, start);
      isHashSeen[hash] = 1;
      continue;
    }
    const repeats = (row: number): boolean => draws[row] === draws[row - start + earlier];
    let [from, to, moves] = [start, start, 0];
    for (; to < draws.length && repeats(to); to++) if (draws[to] !== draws[to - 1]) moves++;
    if (moves < MOVES_IN_A_COPY) continue;
    while (!copied[from - 1] && repeats(from - 1)) from--;
    copied.fill(1, from, to);
    start = to - 1;
  }
  return copied;
}

/** Drops chains that ran from one seed, files listed twice and rows pasted again. */
export function withoutCopies(sample: Sample): Sample {
  const copied = markCopies(packDraws(columnOf(sample, 0)));
  if (!copied.includes(1)) return sample;
  let offset = 0;
  return sample.flatMap((chain) => {
    const rows = range(lengthOf(chain)).filter((row) => !copied[offset + row]);
    offset += lengthOf(chain);
    return rows.length > 0 ? [pickRows(chain, rows)] : [];
  });
}

/**
 * The step to which ascending draws were rounded, or of the grid that they were drawn on: their least gap.
 * Those near zero are left out, since significant figures are finer there. It is 0 if nothing varies.
 */
export function resolutionOf(sorted: Float64Array): number {
  const small = Math.max(-quantileOfSorted(sorted, 0.25), quantileOfSorted(sorted, 0.75));
  let least = Infinity;
  for (let i = 1; i < sorted.length; i++) {
    const gap = sorted[i] - sorted[i - 1];
    if (gap > 0 && Math.max(-sorted[i - 1], sorted[i]) >= small) least = Math.min(least, gap);
  }
  return least === Infinity ? 0 : least;
}

/** The most that ascending draws are worth if they were resampled from fewer: their number over the copies of each. */
export function distinctWorth(sorted: Float64Array, resolution: number): number {
  let pairs = 0;
  for (let i = 0, run = 0; i < sorted.length; i++) {
    run = i > 0 && sorted[i] === sorted[i - 1] ? run + 1 : 0;
    pairs += 2 * run + 1;
  }
  const spread = quantileOfSorted(sorted, 0.75) - quantileOfSorted(sorted, 0.25);
  const tiesFromRounding = spread > 0 ? (sorted.length * resolution) / spread : 0;
  return sorted.length / Math.max(1, pairs / sorted.length - tiesFromRounding);
}
