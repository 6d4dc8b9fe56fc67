/** Whether the answer in a result would have been right under another key. */

import type { Task } from "../../../schemas/exercise.ts";
import { type Entry, entriesOf, type ValueKey } from "./key.ts";

/** A result shows an answer to eight figures. */
const SHOWN_ROUNDING = 1e-7;

/** The numbers of a task's key. There are none unless it asks for a value. */
export const keyNumbers = (task: Task, prepared: unknown): Entry[] =>
  task.kind === "value" ? entriesOf(task, prepared as ValueKey) : [];

/** The numbers of a result's `answer`, in the order of the key's. */
export const shownNumbers = (answer: string): number[] =>
  (answer.match(/(?<![\w.])-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/g) ?? []).map(Number);

export const fitsKey = (numbers: number[], key: Entry[]): boolean =>
  key.length > 0 &&
  numbers.length === key.length &&
  key.every(
    ({ right, allowed }, at) => Math.abs(numbers[at] - right) <= allowed + SHOWN_ROUNDING * Math.abs(right),
  );
