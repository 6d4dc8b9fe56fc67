import { selectExercises } from "../course/select.ts";
import { plainLine } from "../reports/plain-text.ts";
import { type CourseOptions, choiceOf, courseOf } from "../workflows/course-options.ts";
import { rememberChoice } from "../workflows/student/remembered.ts";
import { writeStarters } from "../workflows/student/start.ts";
import { starterFor } from "../workflows/student/starters.ts";
import { gradeCommand } from "./next-step.ts";

export interface StartOptions extends CourseOptions {
  lang: string;
  dir?: string;
}

/** `grade start EXERCISE`. */
export async function start(name: string, options: StartOptions): Promise<void> {
  const starter = starterFor(options.lang);
  const folder = options.dir ?? ".";
  const course = await courseOf(options, folder, name);
  const exercises = selectExercises(course, [name]).map(({ id }) => course.question(id));
  const choice = choiceOf(options, folder);
  // The folder remembers the course and the student, so no command needs them.
  const command = (...words: string[]): string =>
    gradeCommand({ ...options, course: undefined, student: undefined }, ...words);
  for (const line of writeStarters(course, exercises, starter, folder, command)) console.log(plainLine(line));
  if (choice.course !== undefined || choice.student !== undefined) {
    await rememberChoice(folder, choice);
    const student = choice.student === undefined ? "" : `, for ${choice.student}`;
    console.log(
      plainLine(`Work in ${options.dir ?? "this folder"} is now for the course "${course.title}"${student}.`),
    );
  }
  const target = [exercises.length === 1 ? exercises[0].id : name, ...(options.dir ? [options.dir] : [])];
  console.log(`\nFill in your answers, then run: ${command(...target)}`);
  console.log(`Or have each save marked:       ${command(...target, "--watch")}`);
}
