/** The key and the tolerance of a value that comes from random draws. */
import { studentT } from "../../../reference/distributions/student-t.ts";
import type { Value } from "../../../schemas/shape.ts";
import { GradeError } from "../../core/errors.ts";
import { haveSameLengths, mapNumbers, numbersOf } from "../values/compare.ts";

export const RERUNS = 40;

/**
 * The chance that a right run fails, if runs scatter normally. It is a fiftieth of the promised 1 in 10,000,
 * to leave room for skewed estimates such as variances and small probabilities.
 */
const FALSE_ALARMS = 2e-6;

/** The mean of the runs, and how far from it one more run may fall: Student's prediction interval. */
function predictionFrom(runs: Value[]): { right: Value; scatter: Value } {
  const rows = runs.map(numbersOf);
  const count = rows.length;
  const average = (term: (row: number[]) => number): number =>
    rows.reduce((sum, row) => sum + term(row), 0) / count;
  const right = mapNumbers(runs[0], (first, at) => first + average((row) => row[at] - first));
  const reach = -studentT(count - 1).quantile(FALSE_ALARMS / 2 / rows[0].length);
  const scatter = mapNumbers(right, (mean, at) => {
    const variance = (average((row) => (row[at] - mean) ** 2) * count) / (count - 1);
    return reach * Math.sqrt(variance * (1 + 1 / count));
  });
  return { right, scatter };
}

/** Whether a run would fail the tolerance that the other runs give. */
function isOutlier(runs: Value[], index: number): boolean {
  const { right, scatter } = predictionFrom(runs.toSpliced(index, 1));
  const [means, reaches] = [numbersOf(right), numbersOf(scatter)];
  return numbersOf(runs[index]).some((x, at) => Math.abs(x - means[at]) > reaches[at] + 1e-9 * Math.abs(x));
}

/** Throws `GradeError` if the runs cannot set a fair tolerance. */
export function keyFromRuns(runs: Value[]): { right: Value; scatter: Value } {
  if (!runs.every((run) => haveSameLengths(run, runs[0])))
    throw new GradeError("The solution gives lists of different lengths on different seeds.");
  const key = predictionFrom(runs);
  if (numbersOf(key.scatter).every((reach) => reach === 0)) {
    throw new GradeError(
      "The solution gives the same value on every seed. Remove the seed that it sets, or remove monte_carlo.",
    );
  }
  if (runs.some((_, index) => isOutlier(runs, index))) {
    throw new GradeError(
      `One of ${runs.length} runs of the solution is far from the others, so right work would often fail. Use more draws, or a steadier estimate.`,
    );
  }
  return key;
}
