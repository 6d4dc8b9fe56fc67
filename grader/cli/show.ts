import { selectExercises } from "../course/select.ts";
import { terminalStyle } from "../report/terminal-style.ts";
import { exerciseText } from "../study/show.ts";
import { gradeCommand } from "./next-step.ts";
import { type CommonOptions, courseOf, type ExitStatus } from "./options.ts";

/** `grade show EXERCISE`. */
export async function show(name: string, options: CommonOptions): Promise<ExitStatus> {
  const course = await courseOf(options);
  const style = terminalStyle();
  const texts = selectExercises(course, [name]).map(({ id }) =>
    exerciseText(course, course.exercise(id), style),
  );
  console.log(`${texts.join("")}To begin: ${gradeCommand(options, "start", name)}`);
  return 0;
}
