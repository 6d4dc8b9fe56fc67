/** What each thread of `openThreads` runs. */

import { remember } from "../../../core/memo.ts";
import type { Course } from "../../../course/course.ts";
import { compiledCourse } from "../../../course/load.ts";
import { createGrader, type Grader } from "../../../marking/grader.ts";
import { type Checked, checkVariant } from "../../variants/usable.ts";
import { verifyVariants } from "../../variants/verify-variants.ts";
import type { PassedExercise, ThreadJob } from "./thread-job.ts";
import { verifyTasks } from "./verify-exercise.ts";

// The pool would wait for ever for a thread that has ended.
process.exit = () => {
  throw new Error("A solution or check tried to end its thread.");
};

const opened = new Map<string, { course: Course; grader: Grader }>();

/** Gives nothing for what does not pass. */
export default async function run(job: ThreadJob): Promise<PassedExercise | Checked | undefined> {
  const { sourceFolder, compiledFolder, interpreters, work } = job;
  const { course, grader } = remember(opened, compiledFolder, () => {
    const course = compiledCourse(sourceFolder, compiledFolder);
    return { course, grader: createGrader(course, { interpreters, reuse: true }) };
  });
  if ("variant" in work && !work.isToCheck) {
    await (await grader.variants()).compile(work.id, work.variant);
    return undefined;
  }
  if ("variant" in work) {
    const checked = await checkVariant(course, grader, work.id, work.variant);
    return checked.problem ? undefined : checked;
  }
  const tasks = await verifyTasks(grader, course.exercise(work.id), work.seed);
  if (tasks.some(({ problems }) => problems.length > 0)) return undefined;
  const variants = work.withVariants ? await verifyVariants(course, grader, work.id) : undefined;
  return { tasks, variants: variants?.problem ? undefined : variants };
}

export async function close(): Promise<void> {
  for (const { grader } of opened.values()) await grader.close();
}
