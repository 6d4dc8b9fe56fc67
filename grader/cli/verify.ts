import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../course/course.ts";
import { selectExercises } from "../course/select.ts";
import { COURSE_FILE, EXERCISE_FILE } from "../course/sources.ts";
import { FaultyCourse } from "../errors.ts";
import { DEFAULT_SEED } from "../marking/seeds.ts";
import { terminalStyle } from "../report/terminal-style.ts";
import { verificationJunit, verificationTable } from "../verify/report.ts";
import { type Verification, verifyCourse } from "../verify/verify.ts";
import {
  type CommonOptions,
  courseOf,
  type ExitStatus,
  interpretersOf,
  printJson,
  writeReport,
} from "./options.ts";

export interface VerifyOptions extends CommonOptions {
  only?: string[];
  seed?: number;
  json?: boolean;
  junit?: string;
}

/** A course that does not compile has failed verification, like any other. */
function failedToCompile({ message }: FaultyCourse, seed: number): Verification {
  const task = { name: "files", pins: 0, unpinned: false, mistakes: 0, problems: [message] };
  return { version: 1, seed, ok: false, exercises: [{ id: "course", title: "", ok: false, tasks: [task] }] };
}

async function verifyFolder(options: VerifyOptions, seed: number): Promise<Verification> {
  let course: Course;
  try {
    course = await courseOf(options);
  } catch (error) {
    if (error instanceof FaultyCourse) return failedToCompile(error, seed);
    throw error;
  }
  const ids = (options.only ? selectExercises(course, options.only) : course.exercises).map(({ id }) => id);
  return verifyCourse(course, interpretersOf(options), ids, seed);
}

/** An exercise's folder stands for its course. With no course given or at hand, the built-in one is meant. */
function courseFolder(given: string | undefined): string | undefined {
  const here = given ?? ".";
  if (existsSync(join(here, COURSE_FILE))) return here;
  return existsSync(join(here, EXERCISE_FILE)) ? join(here, "..") : given;
}

/** `grade verify [COURSE]`. */
export async function verify(folder: string | undefined, options: VerifyOptions): Promise<ExitStatus> {
  const course = courseFolder(folder ?? options.course);
  const verification = await verifyFolder({ ...options, course }, options.seed ?? DEFAULT_SEED);
  if (options.json) printJson(verification);
  else process.stdout.write(verificationTable(verification, terminalStyle()));
  if (options.junit) writeReport(options.junit, verificationJunit(verification));
  return verification.ok ? 0 : 1;
}
