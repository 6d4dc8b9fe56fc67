import { GradeError } from "../core/errors.ts";
import { selectExercises } from "../course/select.ts";
import { plainLine } from "../reports/plain-text.ts";
import { labelledProse } from "../reports/terminal/prose.ts";
import { readingWidth } from "../reports/terminal/question.ts";
import { terminalStyle } from "../reports/terminal/style.ts";
import type { CourseOptions } from "../workflows/course-options.ts";
import { courseOf } from "../workflows/course-options.ts";
import { countHint } from "../workflows/student/hints.ts";
import { gradeCommand } from "./next-step.ts";
import type { ExitStatus } from "./options.ts";

/** `grade hint EXERCISE`: the hints seen so far, and one more. */
export async function hint(name: string, options: CourseOptions & { all?: boolean }): Promise<ExitStatus> {
  const course = await courseOf(options);
  const [{ id, slug }, ...others] = selectExercises(course, [name]);
  if (others.length > 0)
    throw new GradeError(`Hints belong to one exercise. Try: ${gradeCommand(options, "hint", id)}`);
  const { hints = [] } = course.question(id);
  if (hints.length === 0) {
    console.log(plainLine(`Exercise ${id} has no hints.`));
    return 0;
  }
  const count = options.all ? hints.length : await countHint(`${id}-${slug}`, hints.length);
  const style = terminalStyle();
  for (const [index, text] of hints.slice(0, count).entries()) {
    const lines = labelledProse(`Hint ${index + 1} of ${hints.length}: `, text, readingWidth(style)).join(
      "\n",
    );
    console.log(`${options.all || index === count - 1 ? lines : style.paint.dim(lines)}\n`);
  }
  console.log(
    count < hints.length ? `For another: ${gradeCommand(options, "hint", id)}` : "That is the last hint.",
  );
  return 0;
}
