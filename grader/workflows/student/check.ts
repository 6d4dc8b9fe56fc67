import { availableParallelism } from "node:os";
import type { Result } from "../../../schemas/result.ts";
import type { Interpreters } from "../../core/language.ts";
import type { Course } from "../../course/course.ts";
import { selectExercises } from "../../course/select.ts";
import type { OnRunning } from "../../execution/runner/open-program.ts";
import { interpretersOf } from "../../languages/registry.ts";
import { createGrader } from "../../marking/grader.ts";
import type { Job, JobLimits } from "../../marking/job.ts";
import { cacheShelf } from "../../marking/kept/cache-shelf.ts";
import { DEFAULT_SEED } from "../../marking/seeds.ts";
import type { CourseOptions } from "../course-options.ts";
import { courseOf } from "../course-options.ts";
import { withOwnKernels } from "./kernels.ts";
import { withInterpretersNamed } from "./missing-packages.ts";

/** Each may take a gigabyte of a laptop's memory. */
const MOST_FILES_AT_ONCE = 4;

export async function checkWork(
  course: Course,
  job: Job,
  interpreters: Interpreters,
  onRunning?: OnRunning,
): Promise<Result> {
  // More than the cores, as a file's process waits while its replies are judged.
  const filesAtOnce = Math.min(MOST_FILES_AT_ONCE, 2 * availableParallelism());
  const used = await withOwnKernels(course, job, interpreters);
  const grader = createGrader(course, { interpreters: used, filesAtOnce, onRunning, shelfFor: cacheShelf });
  return withInterpretersNamed(await grader.mark(job).finally(grader.close), used);
}

export interface GradeOptions extends CourseOptions, JobLimits {
  /** Such as `2.3` or `sheet-2`. The default is whatever the submission attempts. */
  only?: string[];
  /** Whether optional tasks count in the totals. */
  withOptional?: boolean;
  seed?: number;
  /** Whether the result carries plots. */
  figures?: boolean;
  /** Compute every answer afresh, and list the kept ones that earn other marks. */
  rerun?: boolean;
}

/** Marks a file, folder or zip. */
export async function grade(submission: string, options: GradeOptions = {}): Promise<Result> {
  const { only, seed = DEFAULT_SEED, figures, withOptional, rerun, loadSeconds, memoryMb } = options;
  const limits = { loadSeconds, memoryMb };
  const course = await courseOf(options, submission);
  const exercises = only && selectExercises(course, only).map(({ id }) => id);
  return checkWork(
    course,
    { submission, exercises, seed, figures, withOptional, limits, rerun },
    interpretersOf(options),
  );
}

export const hasWork = ({ exercises }: Result): boolean => exercises.some(({ files }) => files.length > 0);
