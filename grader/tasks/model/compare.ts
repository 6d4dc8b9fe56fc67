/** Whether two log densities are equal up to a constant. */
import type { Tolerance } from "../../../schemas/tasks/common.ts";

/** It lets a constant be rounded to three figures, as 31.6 is for the root of 1000. */
export const MODEL_TOLERANCE: Tolerance = { absolute: 0.01, relative: 0.002 };

/**
 * A point is remote if its log density is this far below the highest. There right code may underflow to a density
 * of 0, as `log(1 - p)` does, or be out by up to `REMOTE_SLACK` just short of that.
 */
const REMOTE = 30;
const REMOTE_SLACK = 1;

/** How a model departs from another between two points, by their indexes. */
export interface Difference {
  /**
   * `shape`: the log density changes by another amount. `missing`: it has no finite value at `to`, and should.
   * `extra`: it has one there, where the density should be 0.
   */
  sort: "shape" | "missing" | "extra";
  /** For `shape`. */
  from?: number;
  to: number;
  /** For `shape`: the gap, as a multiple of the tolerance. */
  excess: number;
}

/** Every difference between two models' log densities at the points of one data set. */
export function differences(
  actual: number[],
  expected: number[],
  { absolute = 0, relative = 0 }: Tolerance = MODEL_TOLERANCE,
): Difference[] {
  const highest = Math.max(...expected.filter(Number.isFinite));
  const peak = expected.indexOf(highest);
  const isRemote = (at: number): boolean => expected[at] < highest - REMOTE;
  return [...expected.keys()].flatMap((to): Difference[] => {
    const ofSupport = (sort: Difference["sort"]) => [{ sort, to, excess: Infinity }];
    if (!Number.isFinite(expected[to]))
      return actual[to] > -Infinity && !(actual[to] < actual[peak] - REMOTE) ? ofSupport("extra") : [];
    if (!Number.isFinite(actual[to]))
      return isRemote(to) && actual[to] !== Infinity ? [] : ofSupport("missing");
    return expected.slice(0, to).flatMap((start, from): Difference[] => {
      if (!Number.isFinite(start) || !Number.isFinite(actual[from])) return [];
      const change = expected[to] - start;
      const slack = isRemote(from) || isRemote(to) ? REMOTE_SLACK : 0;
      const excess =
        Math.abs(actual[to] - actual[from] - change) / (absolute + relative * Math.abs(change) + slack);
      return excess > 1 ? [{ sort: "shape", from, to, excess }] : [];
    });
  });
}
