import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Course, Exercise } from "../course/course.ts";
import type { Grader } from "../marking/grader.ts";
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
}

/** For each task that a submission with no work in it does not show as missing: what went wrong. */
async function blankProblems(
  grader: Grader,
  exercise: Exercise,
  seed: number,
): Promise<[task: string, problem: string][]> {
  const folder = await mkdtemp(join(tmpdir(), "bayes-grader-verify-"));
  try {
    const submission = join(folder, `exercise-${exercise.id}.yaml`);
    await writeFile(submission, "");
    const result = await grader.mark({ submission, exercises: [exercise.id], seed });
    return result.exercises[0].tasks
      .filter(({ status }) => status !== "missing")
      .map(({ name, status }) => [name, `An empty submission has the status ${status}.`]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function verifyExercise(
  grader: Grader,
  exercise: Exercise,
  seed: number,
): Promise<ExerciseVerification> {
  const blank = await blankProblems(grader, exercise, seed);
  const tasks: TaskVerification[] = [];
  for (const task of exercise.tasks) {
    const checked = await verifyTask(grader.examiner, exercise, task, seed);
    checked.problems.push(...blank.filter(([name]) => name === task.name).map(([, problem]) => problem));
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
  for (const id of ids) exercises.push(await verifyExercise(grader, course.exercise(id), seed));
  return { version: 1, seed, ok: exercises.every(({ ok }) => ok), exercises };
}
