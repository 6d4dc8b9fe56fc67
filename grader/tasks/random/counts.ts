import { binomial } from "../../../reference/distributions/binomial.ts";
import { xLogY } from "../../../reference/numerics/special/logarithms.ts";

/** The one kind of test: for right code, `hits` is exactly Binomial(trials, chance). */
export interface Count {
  topic: "distribution" | "independence" | "steps" | "method";
  hits: number;
  trials: number;
  chance: number;
  /** Right code has this chance or a higher one, so only too few hits count against it. */
  atLeast?: boolean;
  /** What was seen and what was due, for a student. */
  explain(): string;
}

type Tally = Pick<Count, "hits" | "trials" | "chance" | "atLeast">;

/** Twice the smaller exact tail. No approximation: the normal one is far too small at these levels. */
export function pValue({ hits, trials, chance, atLeast }: Tally): number {
  if (trials === 0) return 1;
  if (chance === 0) return hits === 0 ? 1 : 0;
  const distribution = binomial(trials, chance);
  if (atLeast) return distribution.cdf(hits);
  return Math.min(1, 2 * Math.min(distribution.cdf(hits), distribution.atLeast(hits)));
}

/** Bonferroni's bound, which holds however the counts depend on each other. */
export function jointPValue(counts: Tally[]): number {
  return Math.min(1, counts.length * Math.min(...counts.map(pValue)));
}

/** The log likelihood ratio against right code. It still ranks counts whose p-values underflow. */
export function evidence({ hits, trials, chance, atLeast }: Tally): number {
  if (trials === 0 || (atLeast && hits >= trials * chance)) return 0;
  const misses = trials - hits;
  return xLogY(hits, hits / (trials * chance)) + xLogY(misses, misses / (trials * (1 - chance)));
}

export function countWhere<Item>(items: Item[], holds: (item: Item, index: number) => boolean): number {
  let count = 0;
  for (let index = 0; index < items.length; index++) if (holds(items[index], index)) count++;
  return count;
}

/** If each pair of values is exchangeable, which of the two is greater is a fair coin. Ties are left out. */
export function signTest(mine: number[], theirs: number[]): Tally {
  const hits = countWhere(mine, (value, index) => value > theirs[index]);
  const trials = countWhere(mine, (value, index) => value !== theirs[index]);
  return { hits, trials, chance: 0.5 };
}
