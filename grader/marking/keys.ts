import { join } from "node:path";
import type { Task } from "../../schemas/exercise.ts";
import type { Machine } from "../core/launcher.ts";
import { remember } from "../core/memo.ts";
import { type ExerciseCode, openExerciseCode } from "../course/author-code.ts";
import type { Course, Exercise } from "../course/course.ts";
import type { Judging } from "../tasks/kind.ts";
import { DEFAULT_SEED, seedFor } from "./seeds.ts";
import { storedWork, storedWorkFile } from "./stored-work.ts";

/** All that a kind needs in order to judge a task, but for the student. */
export type TaskContext = Omit<Judging<Task, unknown>, "subject">;

/** The keys of a course, with their code. This keeps what does not depend on the student, for as long as the seed stays. */
export interface Keys {
  codeOf(exercise: Exercise): ExerciseCode;
  contextOf(exercise: Exercise, task: Task, seed: number, wantsFigures: boolean): TaskContext;
  close(): Promise<void>;
}

export function openKeys(course: Course, machine: () => Machine): Keys {
  const code = new Map<string, ExerciseCode>();
  let current = { seed: Number.NaN, computed: new Map<string, Promise<unknown>>() };
  const codeOf = (exercise: Exercise): ExerciseCode =>
    remember(code, exercise.id, () =>
      openExerciseCode(exercise, join(course.compiledFolder, exercise.id), machine),
    );
  return {
    codeOf,
    contextOf(exercise, task, seed, wantsFigures) {
      if (current.seed !== seed) current = { seed, computed: new Map() };
      const { computed } = current;
      const shared = <Shared>(key: string, compute: () => Promise<Shared>) =>
        remember(computed, `${task.name} ${key}`, compute) as Promise<Shared>;
      return {
        task,
        prepared: exercise.prepared[task.name],
        author: codeOf(exercise).authorCodeFor(task.name),
        seed: seedFor(seed, task.name),
        exerciseTasks: exercise.tasks,
        wantsFigures,
        machine,
        shared,
        stored: (key, compute) =>
          shared(key, () => {
            const file = seed === DEFAULT_SEED && storedWorkFile(course, exercise, `${task.name} ${key}`);
            return file ? storedWork(file, compute) : compute();
          }),
      };
    },
    async close() {
      await Promise.all([...code.values()].map((opened) => opened.close()));
    },
  };
}
