import { resolve } from "node:path";
import { selectExercises } from "../course/select.ts";
import { plainLine } from "../reports/plain-text.ts";
import type { CourseOptions } from "../workflows/course-options.ts";
import { courseOf } from "../workflows/course-options.ts";
import { writeStarters } from "../workflows/student/start.ts";
import { starterFor } from "../workflows/student/starters.ts";
import { gradeCommand } from "./next-step.ts";
import type { ExitStatus } from "./options.ts";

export interface StartOptions extends CourseOptions {
  lang: string;
  dir?: string;
}

/** A starter's commands are run from its own folder, so with `--dir` the course needs its full path. */
function forStarter({ course, dir }: StartOptions): CourseOptions {
  if (course === undefined || course === process.env.BAYES_GRADER_COURSE) return {};
  return { course: dir === undefined ? course : resolve(course) };
}

/** `grade start EXERCISE`. */
export async function start(name: string, options: StartOptions): Promise<ExitStatus> {
  const starter = starterFor(options.lang);
  const course = await courseOf(options);
  const exercises = selectExercises(course, [name]).map(({ id }) => course.question(id));
  const folder = options.dir ?? ".";
  const commandInFolder = (...words: string[]): string => gradeCommand(forStarter(options), ...words);
  for (const line of writeStarters(course, exercises, starter, folder, commandInFolder))
    console.log(plainLine(line));
  const target = [exercises.length === 1 ? exercises[0].id : name, ...(options.dir ? [options.dir] : [])];
  console.log(`\nFill in your answers, then run: ${gradeCommand(options, ...target)}`);
  console.log(`Or have each save marked:       ${gradeCommand(options, ...target, "--watch")}`);
  return 0;
}
