import { explained } from "../../../core/errors.ts";
import type { Course } from "../../../course/course.ts";
import { interpretersOf } from "../../../languages/registry.ts";
import { createGrader, type Grader } from "../../../marking/grader.ts";
import { type CourseOptions, choiceOf, courseOf } from "../../course-options.ts";
import { type Classroom, COMMANDS } from "./commands.ts";
import type { Kernel } from "./connection.ts";
import type { Command, Done } from "./protocol.ts";

/** Serves a kernel until it hangs up. The grader is kept while the course stays the same, and with it the expected values. */
export async function serveKernel(kernel: Kernel, options: CourseOptions): Promise<void> {
  const interpreters = interpretersOf(options);
  let kept: { course: Course; grader: Grader; identity: string } | undefined;

  async function classroomFor(command: Command): Promise<Classroom> {
    process.chdir(command.folder);
    const choice = { course: command.course, student: command.student };
    const course = await courseOf({ ...options, ...choice });
    const identity = JSON.stringify([choiceOf(choice), course]);
    if (kept?.identity !== identity) {
      await kept?.grader.close();
      kept = { course, identity, grader: createGrader(course, { interpreters }) };
    }
    return { ...kept, kernel, interpreters };
  }

  async function answer(command: Command): Promise<Done> {
    try {
      return { op: "done", ...(await COMMANDS[command.command](command, await classroomFor(command))) };
    } catch (error) {
      const fault = `The grader itself failed, so no mark was given. Please report this.\n${(error as Error).stack}`;
      return { op: "done", error: explained(error) ?? fault };
    }
  }

  async function serve(): Promise<never> {
    for (;;) kernel.finish(await answer(await kernel.nextCommand()));
  }

  await Promise.race([serve(), kernel.gone]);
  await kept?.grader.close();
}
