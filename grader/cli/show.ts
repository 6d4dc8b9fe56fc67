import { selectExercises } from "../course/select.ts";
import { exerciseText } from "../reports/terminal/question.ts";
import { terminalStyle } from "../reports/terminal/style.ts";
import { type CourseOptions, courseOf } from "../workflows/course-options.ts";
import { gradeCommand } from "./next-step.ts";

/** `grade show EXERCISE`. */
export async function show(name: string, options: CourseOptions): Promise<void> {
  const course = await courseOf(options, ".", name);
  const style = terminalStyle();
  const texts = selectExercises(course, [name]).map(({ id }) =>
    exerciseText(course, course.question(id), style),
  );
  console.log(`${texts.join("")}To begin: ${gradeCommand(options, "start", name)}`);
}
