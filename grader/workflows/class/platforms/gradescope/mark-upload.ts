import type { ExerciseResult } from "../../../../../schemas/result.ts";
import { GradeError, messageOf, UnreadableSubmission } from "../../../../core/errors.ts";
import type { Course } from "../../../../course/course.ts";
import { createGrader } from "../../../../marking/grader.ts";
import type { GraderOptions, Job } from "../../../../marking/job.ts";
import { costsMarks } from "../../lost-marks.ts";
import { unreadWorkFinder } from "../../unread/unread-work.ts";
import { FULL_SHARES, fairShares, type Shares, withLimits } from "./limits.ts";
import type { Progress } from "./results.ts";

export interface Upload {
  course: Course;
  grader: GraderOptions;
  job: Omit<Job, "exercises">;
  /** The wall time and the memory that the student's code has. */
  seconds: number;
  memoryMb: number;
  progress: Progress;
  onProgress(): void;
}

function describeFault(error: unknown): string {
  if (error instanceof UnreadableSubmission) return error.message;
  if (!(error instanceof GradeError)) console.error(error);
  return `This is a fault of the autograder, not of your work: ${messageOf(error)}`;
}

/** Whether more time could earn more. */
function mayNeedTime({ tasks }: ExerciseResult, shares: Shares): boolean {
  return tasks
    .filter(costsMarks)
    .some(({ cause }) =>
      cause === "too-slow" ? shares.cpu_seconds < 1 : cause === "time-limit" && shares.load_seconds < 1,
    );
}

/**
 * One job for all the exercises, so that a file is loaded once.
 * A fault does not say whose it is, so after one, each that is left gets a job.
 */
async function markRound(upload: Upload, ids: string[], shares: Shares): Promise<void> {
  const { course, job, progress, onProgress } = upload;
  const grader = createGrader(withLimits(course, shares, upload.memoryMb), {
    ...upload.grader,
    marksCount: true,
  });
  const left = new Set(ids);
  function record(result: ExerciseResult): void {
    left.delete(result.id);
    if (result.score >= (progress.marked.get(result.id)?.score ?? 0)) progress.marked.set(result.id, result);
    if (mayNeedTime(result, shares)) progress.cutShort.add(result.id);
    else progress.cutShort.delete(result.id);
    onProgress();
  }
  async function mark(exercises: string[]): Promise<void> {
    try {
      progress.notices = (await grader.mark({ ...job, exercises }, record)).notices;
    } catch (error) {
      if (exercises.length === 1) progress.faults.set(exercises[0], describeFault(error));
      else for (const id of [...left]) await mark([id]);
    }
    onProgress();
  }
  if (ids.length > 0) await mark(ids);
  await grader.close();
}

/** First every task gets a fair share of the time. What is left goes to those that wanted more. */
export async function markUpload(upload: Upload): Promise<void> {
  const { course, job, seconds, progress } = upload;
  const ids = progress.exercises.map(({ id }) => id);
  // A submission that cannot be opened fails again in the round, which records why.
  const shares = await fairShares(course, ids, job.submission, seconds).catch(() => FULL_SHARES);
  await markRound(upload, ids, shares);
  await markRound(upload, [...progress.cutShort], FULL_SHARES);
  progress.unread = await unreadWorkFinder(course)(job.submission, {
    exercises: [...progress.marked.values()],
  });
  upload.onProgress();
}
