import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Result } from "../../schemas/result.ts";
import type { Course } from "../course/course.ts";
import { exercisesNamed, unknownExercise } from "../course/select.ts";
import { GradeError } from "../errors.ts";
import { createGrader } from "../marking/grader.ts";
import type { Job } from "../marking/job.ts";
import { DEFAULT_SEED } from "../marking/seeds.ts";
import { terminalReport } from "../report/terminal.ts";
import { terminalStyle } from "../report/terminal-style.ts";
import {
  type CommonOptions,
  courseOf,
  type ExitStatus,
  interpretersOf,
  printJson,
  writeReport,
} from "./options.ts";

export interface CheckOptions extends CommonOptions {
  seed?: number;
  json?: boolean;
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

function nothingFound({ submission, exercises }: Job, { notices }: Result): GradeError {
  const id = exercises?.[0] ?? "2.3";
  const what = exercises?.length === 1 ? `exercise ${id}` : "any of these exercises";
  const causes = notices.map(({ message }) => ` ${message}`).join("");
  return new GradeError(
    `Found no work for ${exercises ? what : "this course"} in ${resolve(submission)}.${causes} ` +
      `Name your file exercise-${id}.py (or .R, .ts, .js, .ipynb, .yaml), give its path, or run "grade start ${id}".`,
  );
}

/** `grade [EXERCISE] [PATH]`. */
export async function check(
  first: string | undefined,
  second: string | undefined,
  options: CheckOptions,
): Promise<ExitStatus> {
  const course = await courseOf(options);
  const job: Job = {
    ...targetOf(course, first, second),
    seed: options.seed ?? DEFAULT_SEED,
    figures: Boolean(options.html),
  };
  const grader = createGrader(course, { interpreters: interpretersOf(options) });
  try {
    const result = await grader.mark(job);
    if (result.exercises.every(({ files }) => files.length === 0)) throw nothingFound(job, result);
    if (options.json) printJson(result);
    else process.stdout.write(terminalReport(result, terminalStyle()));
    if (options.html) {
      const { feedbackPages } = await import("../report/feedback-page.ts");
      writeReport(options.html, feedbackPages(course)(result));
    }
    if (options.junit) writeReport(options.junit, (await import("../report/junit.ts")).junitReport(result));
    return result.score === result.maxScore ? 0 : 1;
  } finally {
    await grader.close();
  }
}
