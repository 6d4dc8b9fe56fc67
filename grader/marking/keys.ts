import { join } from "node:path";
import type { Task } from "../../schemas/exercise.ts";
import type { Machine } from "../core/launcher.ts";
import { remember } from "../core/memo.ts";
import { type ExerciseCode, openExerciseCode } from "../course/author-code.ts";
import type { Course, Exercise } from "../course/course.ts";
import type { Judging } from "../tasks/kind.ts";
import { parametersOf } from "../tasks/kinds.ts";
import { DEFAULT_SEED, seedFor } from "./seeds.ts";
import { storedWork, storedWorkFile } from "./stored-work.ts";

/** All that a kind needs in order to judge a task, but for the student. */
export interface TaskContext extends Omit<Judging<Task, unknown>, "subject"> {
  /** Where a variant's function was only found by trial to share the plain key: the same, with the variant's own code. */
  unshared?(): TaskContext;
}

/** The keys of a course, with their code. This keeps what does not depend on the student, for as long as the seed stays. */
export interface Keys {
  codeOf(exercise: Exercise): ExerciseCode;
  contextOf(exercise: Exercise, task: Task, seed: number, wantsFigures: boolean): TaskContext;
  /** Does some work, then closes those of these variants that no other work is using. A class has too many to keep open. */
  using<Result>(exercises: Exercise[], work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** The plain version of an exercise, or one variant. Nothing is shared between two of these. */
interface OpenVersion {
  code: ExerciseCode;
  /** Where its work is stored. */
  folder: string;
  seed: number;
  computed: Map<string, Promise<unknown>>;
  users: number;
}

export function openKeys(course: Course, machine: () => Machine): Keys {
  const versions = new Map<string, OpenVersion>();
  function open(exercise: Exercise): OpenVersion {
    const folder = exercise.variant?.folder ?? join(course.compiledFolder, exercise.id);
    return remember(versions, folder, () => ({
      code: openExerciseCode(exercise, folder, machine),
      folder,
      seed: Number.NaN,
      computed: new Map(),
      users: 0,
    }));
  }
  const keys: Keys = {
    codeOf: (exercise) => open(exercise).code,
    contextOf(exercise, task, seed, wantsFigures) {
      const hasOwnKey = exercise.variant?.ownKeys.includes(task.name) ?? true;
      const version = open(hasOwnKey ? exercise : { ...exercise, variant: undefined });
      if (version.seed !== seed) Object.assign(version, { seed, computed: new Map() });
      const { computed, code, folder } = version;
      const shared = <Shared>(key: string, compute: () => Promise<Shared>) =>
        remember(computed, `${task.name} ${key}`, compute) as Promise<Shared>;
      const { variant } = exercise;
      const unshared =
        variant && !hasOwnKey && parametersOf(task)
          ? () =>
              keys.contextOf(
                { ...exercise, variant: { ...variant, ownKeys: [task.name] } },
                task,
                seed,
                wantsFigures,
              )
          : undefined;
      return {
        unshared,
        task,
        prepared: exercise.prepared[task.name],
        author: code.authorCodeFor(task.name),
        seed: seedFor(seed, task.name),
        exerciseTasks: exercise.tasks,
        wantsFigures,
        machine,
        shared,
        stored: (key, compute) =>
          shared(key, () =>
            seed === DEFAULT_SEED
              ? storedWork(storedWorkFile(folder, `${task.name} ${key}`), compute)
              : compute(),
          ),
      };
    },
    async using(exercises, work) {
      const used = exercises.filter(({ variant }) => variant).map(open);
      for (const version of used) version.users++;
      try {
        return await work();
      } finally {
        const idle = used.filter((version) => --version.users === 0);
        for (const { folder } of idle) versions.delete(folder);
        await Promise.all(idle.map(({ code }) => code.close()));
      }
    },
    async close() {
      await Promise.all([...versions.values()].map(({ code }) => code.close()));
    },
  };
  return keys;
}
