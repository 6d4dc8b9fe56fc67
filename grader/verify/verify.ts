import type { Course, Exercise } from "../course/course.ts";
import type { Grader } from "../marking/grader.ts";
import { checkStarters, type StarterCheck } from "./starters.ts";
import { type TaskVerification, verifyTask } from "./verify-exercise.ts";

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

async function verifyExercise(
  grader: Grader,
  exercise: Exercise,
  seed: number,
  starters: StarterCheck,
): Promise<ExerciseVerification> {
  const tasks: TaskVerification[] = [];
  for (const task of exercise.tasks) {
    const checked = await verifyTask(grader.examiner, exercise, task, seed);
    checked.problems.push(
      ...starters.problems.filter(([name]) => name === task.name).map(([, problem]) => problem),
    );
    tasks.push(checked);
  }
  return {
    id: exercise.id,
    title: exercise.title,
    ok: tasks.every(({ problems }) => problems.length === 0),
    tasks,
  };
}

export async function verifyCourse(
  grader: Grader,
  course: Course,
  ids: string[],
  seed: number,
): Promise<Verification> {
  const exercises: ExerciseVerification[] = [];
  const chosen = ids.map((id) => course.exercise(id));
  const starters = await checkStarters(grader, chosen, seed);
  for (const exercise of chosen) exercises.push(await verifyExercise(grader, exercise, seed, starters));
  return { version: 1, seed, ok: exercises.every(({ ok }) => ok), exercises, notices: starters.notices };
}
