import { countOf, listOf } from "../core/words.ts";
import { pointsOf } from "../marking/judge-task.ts";
import { formatMark } from "../reports/feedback.ts";
import { isManual } from "../tasks/kinds.ts";
import { buildAutograder, type GradescopeOptions } from "../workflows/class/platforms/gradescope/build.ts";
import { runAutograder } from "../workflows/class/platforms/gradescope/run.ts";
import type { CourseOptions } from "../workflows/course-options.ts";
import { complain, print } from "./options.ts";

/** `grade gradescope --only EXERCISES`. */
export async function gradescope(options: GradescopeOptions): Promise<void> {
  const { exercises, withheld } = await buildAutograder(options);
  const ids = exercises.map(({ id }) => id);
  const tasks = exercises.flatMap((exercise) => exercise.tasks).filter(({ optional }) => !optional);
  const written = tasks.filter(isManual);
  const points = pointsOf(tasks.filter((task) => !isManual(task)));
  const manual = written.map((task) => `${task.name} (${formatMark(task.points)})`);
  const lines = [
    `Wrote ${options.out} for ${listOf(ids)}. It holds the solutions: keep it from students.`,
    `On Gradescope, set the autograder's points to ${formatMark(points)} and upload it.`,
    ...(withheld.length > 0
      ? [
          `Students see the marks of ${countOf(withheld.length, "task")} once you publish them. To show them at once, set "feedback: full".`,
        ]
      : []),
    ...(manual.length > 0 ? [`Enable manual grading for the written answers: ${listOf(manual)}.`] : []),
  ];
  print(`${lines.join("\n")}\n`);
}

export const gradescopeRun = (root: string, options: CourseOptions): Promise<void> =>
  runAutograder(root, options, complain);
