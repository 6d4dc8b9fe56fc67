/** Where compiled variants are kept, and a course that gives them. */

import { accessSync, constants, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder, markInUse, removeStale } from "../../core/cache/folder.ts";
import { GradeError } from "../../core/errors.ts";
import { digest } from "../../core/hash.ts";
import { remember } from "../../core/memo.ts";
import { graderBuild } from "../../core/package-files.ts";
import { isInside } from "../../core/paths.ts";
import { temporaryCache } from "../compile-cache.ts";
import type { Course } from "../course.ts";
import { compiledExercises, jsonReader } from "../load.ts";
import { TEMPLATE_FILE, type Template } from "./variant.ts";

const folders = new Map<string, string>();
const readJson = jsonReader();

export const hasVariants = ({ exercises }: Course, id: string): boolean =>
  exercises.some((summary) => summary.id === id && summary.hasVariants);

export function templateOf(course: Course, id: string): Template {
  if (hasVariants(course, id)) return readJson(join(course.compiledFolder, id, TEMPLATE_FILE));
  throw new GradeError(`Exercise ${id} went out with variants, and has none now. Restore its variant file.`);
}

/** Holds a folder for each compiled variant of one version of an exercise. */
export function variantsFolder(course: Course, id: string): string {
  const hash = course.exercises.find((summary) => summary.id === id)?.hash;
  const key = digest([graderBuild().id, course.compiledFolder, id, hash]);
  return remember(folders, key, () => {
    const folder = join(cacheFolder(), "variants", key);
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      accessSync(folder, constants.W_OK);
      markInUse(folder);
      removeStale(dirname(folder));
      return folder;
    } catch {
      return join(temporaryCache(), key);
    }
  });
}

/** Whether an exercise has variants, and what one thread or process compiles of them is there for the others. */
export const areVariantsCached = (course: Course, id: string): boolean =>
  hasVariants(course, id) && isInside(cacheFolder(), variantsFolder(course, id));

/** The same course, which also gives any variant that has been compiled, by its name. */
export function withCompiledVariants(course: Course): Course {
  const own = compiledExercises((id, name = "") => join(variantsFolder(course, id), name));
  const from = (name?: string) => (name === undefined ? course : own);
  return {
    ...course,
    question: (id, name) => from(name).question(id, name),
    key: (id, name) => from(name).key(id, name),
    exercise: (id, name) => from(name).exercise(id, name),
    dataFile: (id, file, name) => from(name).dataFile(id, file, name),
  };
}

/** The same course, which gives these variants where it is asked for none. `names` is by the id of the exercise. */
export function showing(course: Course, names: Record<string, string | undefined>): Course {
  return {
    ...course,
    question: (id, name = names[id]) => course.question(id, name),
    key: (id, name = names[id]) => course.key(id, name),
    dataFile: (id, file, name = names[id]) => course.dataFile(id, file, name),
    exercise(id, name = names[id]) {
      const exercise = course.exercise(id, name);
      if (name === undefined || exercise.variant) return exercise;
      // An edition does not say which tasks share their keys.
      const ownKeys = exercise.tasks.map((task) => task.name);
      return { ...exercise, variant: { name, folder: join(course.compiledFolder, id, name), ownKeys } };
    },
  };
}
