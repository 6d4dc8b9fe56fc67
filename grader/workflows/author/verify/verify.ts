import { withCourseAsItIs } from "../../../course/compile-cache.ts";
import type { Course, Exercise } from "../../../course/course.ts";
import type { CourseFault } from "../../../course/faults.ts";
import { builtInCourse, refuseEdition } from "../../../course/load.ts";
import { selectExercises } from "../../../course/select.ts";
import { inCourseOrder } from "../../../course/sources.ts";
import { hasVariants } from "../../../course/variants/open.ts";
import { interpretersOf } from "../../../languages/registry.ts";
import { createGrader } from "../../../marking/grader.ts";
import { DEFAULT_SEED } from "../../../marking/seeds.ts";
import type { CourseOptions } from "../../course-options.ts";
import { type VariantsVerification, verifyVariants } from "../../variants/verify-variants.ts";
import { checkStarters, type StarterCheck } from "./starters.ts";
import { openThreads, type Threads } from "./threads.ts";
import { type TaskVerification, verifyTasks } from "./verify-exercise.ts";

export interface ExerciseVerification {
  id: string;
  title: string;
  ok: boolean;
  tasks: TaskVerification[];
  variants?: VariantsVerification;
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

/** An exercise that does not compile has failed verification, like any other. */
function failedToCompile(faults: CourseFault[]): ExerciseVerification[] {
  const idOf = ({ exercise = "course" }: CourseFault): string => exercise;
  return [...new Set(faults.map(idOf))].map((id) => {
    const problems = faults.filter((fault) => idOf(fault) === id).map(({ message }) => message);
    return {
      id,
      title: "",
      ok: false,
      tasks: [{ name: "files", pins: 0, unpinned: false, mistakes: 0, problems }],
    };
  });
}

export interface VerifyOptions extends CourseOptions {
  /** Such as `2.3` or `sheet-2`. The default is every exercise. */
  only?: string[];
  seed?: number;
}

/** `only` may name an exercise that did not compile, whose faults are then the whole report. */
function chosenIds(course: Course, faults: CourseFault[], only?: string[]): string[] {
  try {
    return (only ? selectExercises(course, only) : course.exercises).map(({ id }) => id);
  } catch (error) {
    if (faults.length === 0) throw error;
    return [];
  }
}

async function verifyCourse(
  course: Course,
  faults: CourseFault[],
  options: VerifyOptions,
  threads: Threads,
): Promise<Verification> {
  const { only, seed = DEFAULT_SEED } = options;
  const ids = chosenIds(course, faults, only);
  const chosen = ids.map((id) => course.exercise(id));
  const interpreters = interpretersOf(options);
  const grader = createGrader(course, { interpreters, reuse: ids.length > 1 });
  try {
    const [starters, passed] = await Promise.all([
      checkStarters(grader, chosen, seed, interpreters),
      threads.verify(course, ids, seed),
    ]);
    const exercises = failedToCompile(faults);
    // Marking runs on the main thread, where a solution can do what it cannot on others, such as `process.chdir`.
    for (const exercise of chosen)
      exercises.push(
        withStarters(
          exercise,
          passed.get(exercise.id)?.tasks ?? (await verifyTasks(grader, exercise, seed)),
          starters,
        ),
      );
    // A fault of the plain version would be a fault of every variant.
    for (const verified of exercises.filter(({ id, ok }) => ok && hasVariants(course, id))) {
      verified.variants =
        passed.get(verified.id)?.variants ?? (await verifyVariants(course, grader, verified.id));
      const { problem } = verified.variants;
      if (problem)
        verified.tasks.push({ name: "variants", pins: 0, unpinned: false, mistakes: 0, problems: [problem] });
      verified.ok = !problem;
    }
    exercises.sort(inCourseOrder);
    return { version: 1, seed, ok: exercises.every(({ ok }) => ok), exercises, notices: starters.notices };
  } finally {
    await grader.close();
  }
}

/** `verify`, for a caller that has more work for the threads. */
export async function verifyWith(threads: Threads, options: VerifyOptions): Promise<Verification> {
  if (options.course !== undefined) refuseEdition(options.course);
  const check = (course: Course, faults: CourseFault[]) => verifyCourse(course, faults, options, threads);
  return options.course === undefined
    ? check(builtInCourse(), [])
    : withCourseAsItIs(options.course, interpretersOf(options), check);
}

/** Holds a course's solutions to their known answers and laws, and its marking to the named mistakes. */
export async function verify(options: VerifyOptions = {}): Promise<Verification> {
  const threads = openThreads(interpretersOf(options));
  return verifyWith(threads, options).finally(threads.close);
}
