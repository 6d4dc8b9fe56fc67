import { FaultyCourse } from "../../../core/errors.ts";
import type { Exercise } from "../../../course/course.ts";
import { selectExercises } from "../../../course/select.ts";
import { interpretersOf } from "../../../languages/registry.ts";
import { createGrader } from "../../../marking/grader.ts";
import { DEFAULT_SEED } from "../../../marking/seeds.ts";
import type { CourseOptions } from "../../course-options.ts";
import { courseOf } from "../../course-options.ts";
import { checkStarters, type StarterCheck } from "./starters.ts";
import { verifyInThreads } from "./threads.ts";
import type { TaskVerification } from "./verify-exercise.ts";
import { verifyTasks } from "./verify-exercise.ts";

export interface ExerciseVerification {
  id: string;
  title: string;
  ok: boolean;
  tasks: TaskVerification[];
}

export interface Verification {
  version: 1;
  seed: number;
  ok: boolean;
  exercises: ExerciseVerification[];
  /** What could not be checked on this machine. */
  notices?: string[];
}

function withStarters(
  { id, title }: Exercise,
  verified: TaskVerification[],
  starters: StarterCheck,
): ExerciseVerification {
  const tasks = verified.map((task) => {
    const own = starters.problems.filter(([name]) => name === task.name).map(([, problem]) => problem);
    return { ...task, problems: [...task.problems, ...own] };
  });
  return { id, title, ok: tasks.every(({ problems }) => problems.length === 0), tasks };
}

/** A course that does not compile has failed verification, like any other. */
function failedToCompile({ message }: FaultyCourse, seed: number): Verification {
  const task = { name: "files", pins: 0, unpinned: false, mistakes: 0, problems: [message] };
  return { version: 1, seed, ok: false, exercises: [{ id: "course", title: "", ok: false, tasks: [task] }] };
}

export interface VerifyOptions extends CourseOptions {
  /** Such as `2.3` or `sheet-2`. The default is every exercise. */
  only?: string[];
  seed?: number;
}

/** Holds a course's solutions to their known answers and laws, and its marking to the named mistakes. */
export async function verify(options: VerifyOptions = {}): Promise<Verification> {
  const { only, seed = DEFAULT_SEED } = options;
  const course = await courseOf(options).catch((error) =>
    error instanceof FaultyCourse ? error : Promise.reject(error),
  );
  if (course instanceof FaultyCourse) return failedToCompile(course, seed);
  const ids = (only ? selectExercises(course, only) : course.exercises).map(({ id }) => id);
  const chosen = ids.map((id) => course.exercise(id));
  const interpreters = interpretersOf(options);
  const grader = createGrader(course, { interpreters, reuse: ids.length > 1 });
  try {
    const [starters, passed] = await Promise.all([
      checkStarters(grader, chosen, seed),
      verifyInThreads(course, ids, interpreters, seed),
    ]);
    const exercises: ExerciseVerification[] = [];
    // Marking runs on the main thread, where a solution can do what it cannot on others, such as `process.chdir`.
    for (const exercise of chosen)
      exercises.push(
        withStarters(
          exercise,
          passed.get(exercise.id) ?? (await verifyTasks(grader, exercise, seed)),
          starters,
        ),
      );
    return { version: 1, seed, ok: exercises.every(({ ok }) => ok), exercises, notices: starters.notices };
  } finally {
    await grader.close();
  }
}
