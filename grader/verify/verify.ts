import type { Course, Exercise } from "../course/course.ts";
import { createGrader } from "../marking/grader.ts";
import type { Interpreters } from "../runner/open-program.ts";
import { checkStarters, type StarterCheck } from "./starters.ts";
import { verifyInThreads } from "./threads.ts";
import type { TaskVerification } from "./verify-exercise.ts";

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

export async function verifyCourse(
  course: Course,
  interpreters: Interpreters,
  ids: string[],
  seed: number,
): Promise<Verification> {
  const chosen = ids.map((id) => course.exercise(id));
  const grader = createGrader(course, { interpreters, reuse: ids.length > 1 });
  const [starters, verified] = await verifyInThreads(grader, course, { interpreters, ids, seed }, () =>
    checkStarters(grader, chosen, seed),
  ).finally(grader.close);
  const exercises = chosen.map((exercise) =>
    withStarters(exercise, verified.get(exercise.id) as TaskVerification[], starters),
  );
  return { version: 1, seed, ok: exercises.every(({ ok }) => ok), exercises, notices: starters.notices };
}
