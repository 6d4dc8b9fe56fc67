/** What the commands that mark a student's work share: the job, and the reports on its result. */

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { ExerciseResult, Result } from "../../schemas/result.ts";
import { GradeError } from "../core/errors.ts";
import type { Course } from "../course/course.ts";
import { isBuiltIn } from "../course/load.ts";
import { exercisesNamed, selectExercises, selectTask, unknownExercise } from "../course/select.ts";
import type { Job, JobLimits } from "../marking/job.ts";
import { DEFAULT_SEED } from "../marking/seeds.ts";
import { terminalReport } from "../reports/terminal/result.ts";
import { terminalStyle, wrapped } from "../reports/terminal/style.ts";
import type { CourseOptions } from "../workflows/course-options.ts";
import { gradeCommand } from "./next-step.ts";
import { cliOnDemand } from "./on-demand.ts";
import { type ExitStatus, writeReport } from "./options.ts";

export interface CheckOptions extends CourseOptions, JobLimits {
  task?: string;
  withOptional?: boolean;
  seed?: number;
  json?: boolean;
  watch?: boolean;
  rerun?: boolean;
  junit?: string;
  html?: string;
}

/** Reads `[EXERCISE] [PATH]`, where a lone argument is an exercise if it names one, and else a path. */
function targetOf(course: Course, first?: string, second?: string): Pick<Job, "submission" | "exercises"> {
  if (first === undefined) return { submission: "." };
  const named = exercisesNamed(course, first);
  if (named.length > 0) return { submission: second ?? ".", exercises: named.map(({ id }) => id) };
  const looksLikePath = existsSync(first) || /[\\/]|\.[a-z]+$/i.test(first);
  if (second === undefined && looksLikePath) return { submission: first };
  throw unknownExercise(course, first);
}

export function jobFor(course: Course, options: CheckOptions, first?: string, second?: string): Job {
  const { seed = DEFAULT_SEED, withOptional, loadSeconds, memoryMb } = options;
  const limits = { loadSeconds, memoryMb };
  const job = {
    ...targetOf(course, first, second),
    seed,
    withOptional,
    limits,
    rerun: options.rerun,
    figures: Boolean(options.html),
  };
  if (options.task === undefined) return job;
  const { id, task } = selectTask(
    job.exercises ? selectExercises(course, job.exercises) : course.exercises,
    options.task,
  );
  return { ...job, exercises: [id], task };
}

export const statusOf = ({ score, maxScore }: Result): ExitStatus => (score === maxScore ? 0 : 1);

export function nothingFound(
  course: Course,
  { submission, exercises }: Job,
  { notices }: Result,
  options: CourseOptions,
): GradeError {
  const other = notices.find(({ kind }) => kind === "other-course");
  if (other) return new GradeError(other.message);
  const id = exercises?.[0] ?? course.exercises[0].id;
  const what = exercises?.length === 1 ? `exercise ${id}` : "any of these exercises";
  const causes = notices.map(({ message }) => ` ${message}`).join("");
  const choice = exercises ? "" : ` "${gradeCommand(options, "list")}" shows the exercises.`;
  return new GradeError(
    `Found no work for ${exercises ? what : "this course"} in ${resolve(submission)}.${causes}${choice} ` +
      `To begin, run "${gradeCommand(options, "start", id)}". ` +
      `If you have begun, give your file's path, or name it exercise-${id}.py (or .R, .jl, .ts, .js, .ipynb, .yaml).`,
  );
}

/** Exercise numbers recur between courses, so a file for an instructor's own 1.1 is taken for the built-in 1.1. */
function otherCourseNote({ exercises }: Result, course: Course): string {
  const stranger = exercises.find(
    ({ files, tasks }) => files.length > 0 && tasks.every(({ cause }) => cause === "not-found"),
  );
  if (!isBuiltIn(course) || !stranger) return "";
  const note =
    `${stranger.files[0]} has none of the tasks of the built-in exercise ${stranger.id}. If it is for your ` +
    "instructor's own course, add --course DIR. If you were given no course folder, only they can mark it.";
  return `\n${wrapped(note, 0, terminalStyle().width).join("\n")}\n`;
}

/** Bare `grade` shows progress over the course, and anything else the full report. */
export async function studentReport(
  course: Course,
  result: Result,
  options: CourseOptions,
  isBare: boolean,
  shown?: ExerciseResult[],
): Promise<string> {
  const note = otherCourseNote(result, course);
  if (!isBare) return terminalReport(result, terminalStyle(), shown) + note;
  const { progressReport } = await cliOnDemand.progress();
  const progress = progressReport(
    course,
    result,
    terminalStyle(),
    (...words) => gradeCommand(options, ...words),
    shown,
  );
  return progress + note;
}

/** Writes the files that the options ask for. */
export async function writeReports(course: Course, result: Result, options: CheckOptions): Promise<void> {
  if (options.html) {
    const { feedbackPages } = await cliOnDemand.feedbackPage();
    writeReport(options.html, feedbackPages(course)(result));
  }
  if (options.junit) writeReport(options.junit, (await cliOnDemand.junit()).junitReport(result));
}
