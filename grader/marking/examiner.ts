import { join } from "node:path";
import type { Task } from "../../schemas/exercise.ts";
import type { Course, Exercise } from "../course/course.ts";
import { type ModelCode, openModelCode, type Runtime } from "../course/model-code.ts";
import type { Attempt } from "../kinds/kind.ts";
import { remember } from "../memo.ts";
import { DEFAULT_SEED, seedFor } from "./seeds.ts";
import { storedWork, storedWorkFile } from "./stored-work.ts";

/** All that a kind needs in order to judge a task, but for the student. */
export type Setting = Omit<Attempt<Task, unknown>, "subject">;

/** The course's side of marking. It keeps what does not depend on the student, for as long as the seed stays. */
export interface Examiner {
  codeOf(exercise: Exercise): ModelCode;
  setting(exercise: Exercise, task: Task, seed: number, wantsFigures: boolean): Setting;
  close(): Promise<void>;
}

export function createExaminer(course: Course, runtime: () => Runtime): Examiner {
  const code = new Map<string, ModelCode>();
  let current = { seed: Number.NaN, computed: new Map<string, Promise<unknown>>() };
  const codeOf = (exercise: Exercise): ModelCode =>
    remember(code, exercise.id, () =>
      openModelCode(exercise, join(course.compiledFolder, exercise.id), runtime),
    );
  return {
    codeOf,
    setting(exercise, task, seed, wantsFigures) {
      if (current.seed !== seed) current = { seed, computed: new Map() };
      const { computed } = current;
      const shared = <Shared>(key: string, compute: () => Promise<Shared>) =>
        remember(computed, `${task.name} ${key}`, compute) as Promise<Shared>;
      return {
        task,
        prepared: exercise.prepared[task.name],
        model: codeOf(exercise).modelFor(task.name),
        seed: seedFor(seed, task.name),
        exerciseTasks: exercise.tasks,
        wantsFigures,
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
