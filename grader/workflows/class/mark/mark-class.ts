import { GradeError, messageOf, RunStopped } from "../../../core/errors.ts";
import { inParallel } from "../../../core/in-parallel.ts";
import type { Enrolment } from "../state.ts";
import type { StoredResult } from "../store.ts";
import { currentResult, type MarkingRun } from "./mark-student.ts";
import { slowestFirst } from "./slowest-first.ts";

/** Faults that would meet every student after this one too. */
const stopsRun = (error: unknown): boolean =>
  error instanceof RunStopped ||
  ["ENOSPC", "EDQUOT", "EROFS"].includes((error as NodeJS.ErrnoException).code ?? "");

/** A student with no files has neither a result nor a fault. */
export interface Marked {
  result?: StoredResult;
  /** The result was made in this run, and not taken from the store. */
  isFresh?: boolean;
  /** Why this machine could not mark them. */
  fault?: string;
}

export async function resultOrFault(run: MarkingRun, student: Enrolment): Promise<Marked> {
  if (!student.attempt || student.attempt.isEmpty) return {};
  try {
    return await currentResult(run, student, student.attempt);
  } catch (error) {
    if (stopsRun(error)) throw error;
    return { fault: error instanceof GradeError ? error.message : `The grader failed: ${messageOf(error)}` };
  }
}

/** Marks whoever needs it. Results are handed on as they come and not kept, so memory stays small. */
export const markClass = (
  run: MarkingRun,
  onStudent: (student: Enrolment, marked: Marked) => Promise<void>,
): Promise<void> =>
  inParallel(slowestFirst(run), run.pool.concurrency, async (student) =>
    onStudent(student, await resultOrFault(run, student)),
  );
