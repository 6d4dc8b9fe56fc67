/** A value task's key, and the comparison of an answer with it, number by number. */
import type { Value } from "../../../schemas/shape.ts";
import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import {
  DEFAULT_FIGURES,
  haveSameLengths,
  holdsCounts,
  numbersOf,
  partOf,
  partsOf,
  placeOfFigure,
  REAL,
  ROUNDING_DUST,
  toleranceOf,
  within,
} from "../values/compare.ts";

export interface ValueKey {
  right: Value;
  mistakes: [name: string, value: Value][];
  /** For a `monte_carlo` task: how far a right run may be from each number of `right`. */
  scatter?: Value;
}

/** How far an answer may be from `expected`, the number at `index` of one part. */
export function allowance(
  task: ValueTask,
  key: ValueKey,
  part: string,
  index: number,
  expected: number,
): number {
  const tolerance = toleranceOf(task, part);
  const scatter = key.scatter === undefined ? 0 : numbersOf(partOf(key.scatter, part))[index];
  if (tolerance)
    return Math.max(scatter, (tolerance.absolute ?? 0) + (tolerance.relative ?? 0) * Math.abs(expected));
  // Three figures would let 251 pass for 250.6, but also 1004 for 1000.
  if (holdsCounts(task.returns ?? REAL, part)) return scatter + 1e-9 * Math.abs(expected);
  return (
    scatter + (expected === 0 ? ROUNDING_DUST : placeOfFigure(expected, task.figures ?? DEFAULT_FIGURES) / 2)
  );
}

/** The indexes of the numbers of one part in which `actual` departs from `expected`: all, if their lengths differ. */
export function departures(
  task: ValueTask,
  key: ValueKey,
  part: string,
  actual: Value,
  expected: Value,
): number[] {
  const [given, wanted] = [numbersOf(actual), numbersOf(expected)];
  if (!haveSameLengths(actual, expected)) return wanted.length > 0 ? [...wanted.keys()] : [0];
  return [...wanted.keys()].filter(
    (index) =>
      !within({ absolute: allowance(task, key, part, index, wanted[index]) })(given[index], wanted[index]),
  );
}

export const partsUnlike = (task: ValueTask, key: ValueKey, actual: Value, expected: Value): string[] =>
  partsOf(task.returns ?? REAL).filter(
    (part) => departures(task, key, part, partOf(actual, part), partOf(expected, part)).length > 0,
  );

/** One number of the key. */
export interface Entry {
  part: string;
  index: number;
  right: number;
  allowed: number;
}

export const entriesOf = (task: ValueTask, key: ValueKey): Entry[] =>
  partsOf(task.returns ?? REAL).flatMap((part) =>
    numbersOf(partOf(key.right, part)).map((right, index) => ({
      part,
      index,
      right,
      allowed: allowance(task, key, part, index, right),
    })),
  );
