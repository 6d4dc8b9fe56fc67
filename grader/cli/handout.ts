import { GradeError } from "../core/errors.ts";
import { selectExercises } from "../course/select.ts";
import { handoutPage } from "../reports/html/handout-page.ts";
import { plainLine } from "../reports/plain-text.ts";
import { type CourseOptions, courseOf } from "../workflows/course-options.ts";
import { writeReport } from "./options.ts";

export interface HandoutOptions extends CourseOptions {
  solutions?: boolean;
  out?: string;
}

/** `grade handout [SHEET|EXERCISE]`. */
export async function handout(name: string | undefined, options: HandoutOptions): Promise<void> {
  const { solutions = false } = options;
  const course = await courseOf(options, ".", name);
  if (solutions && course.isEdition) throw new GradeError("A student edition holds no worked solutions.");
  const isSheet = course.exercises.some(({ sheet }) => sheet === name);
  const chosen =
    name === undefined ? course.exercises : selectExercises(course, [isSheet ? `sheet-${name}` : name]);
  const exercises = chosen.map(({ id }) => course.question(id));
  const part = chosen.length === 1 ? `-${chosen[0].id}` : name ? `-sheet-${chosen[0].sheet}` : "";
  // The two versions differ in name, so that solutions never replace a page that is already shared.
  const file = options.out ?? `${solutions ? "solutions" : "handout"}${part}.html`;
  writeReport(file, handoutPage(course, exercises, solutions));
  console.log(plainLine(`Wrote ${file}. Open it in a browser to read or print it.`));
}
