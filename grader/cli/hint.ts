import { plainLine } from "../reports/plain-text.ts";
import { labelledProse } from "../reports/terminal/prose.ts";
import { readingWidth } from "../reports/terminal/question.ts";
import { terminalStyle } from "../reports/terminal/style.ts";
import { type CourseOptions, courseOf } from "../workflows/course-options.ts";
import { countHint, hintsFor, hintTarget } from "../workflows/student/hints.ts";
import { gradeCommand } from "./next-step.ts";

/** `grade hint EXERCISE` or `grade hint TASK`: the hints seen so far, and one more. */
export async function hint(name: string, options: CourseOptions & { all?: boolean }): Promise<void> {
  const course = await courseOf(options, ".", name);
  const { id, task } = hintTarget(course, name);
  const { hints, countedAs, isTasksOwn } = hintsFor(course, id, task);
  if (hints.length === 0) {
    console.log(plainLine(`Exercise ${id} has no hints${task ? ` for ${task}` : ""}.`));
    return;
  }
  if (task && !isTasksOwn) console.log(plainLine(`These hints are for all of exercise ${id}.`));
  const count = options.all ? hints.length : await countHint(countedAs, hints.length);
  const style = terminalStyle();
  for (const [index, text] of hints.slice(0, count).entries()) {
    const lines = labelledProse(`Hint ${index + 1} of ${hints.length}: `, text, readingWidth(style)).join(
      "\n",
    );
    console.log(`${options.all || index === count - 1 ? lines : style.paint.dim(lines)}\n`);
  }
  console.log(
    count < hints.length
      ? `For another: ${gradeCommand(options, "hint", task ?? id)}`
      : "That is the last hint.",
  );
}
