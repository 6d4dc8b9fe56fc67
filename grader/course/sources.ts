import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { sha256 } from "../core/hash.ts";

export const EXERCISE_FILE = "exercise.yaml";
export const COURSE_FILE = "course.yaml";
/** The course's folder for code that several exercises import. */
export const SHARED_CODE_FOLDER = "lib";

export interface ExerciseSource {
  id: string;
  slug: string;
  sheet?: string;
  folder: string;
}

export const inCourseOrder = (a: { id: string }, b: { id: string }): number =>
  a.id.localeCompare(b.id, "en", { numeric: true });

/** `2.3-maximum-yield` is exercise 2.3 of sheet 2. A folder without a number is known by its name. */
export function sourceAt(folder: string): ExerciseSource {
  const name = basename(folder);
  const [, id = name, sheet, slug = name] =
    /^((?:(\d+)\.)?\d+[a-z]?)-(.+)$/.exec(name) ?? /^((\d+)\.\d+)$/.exec(name) ?? [];
  return { id, slug, sheet, folder };
}

/** The exercises of a course: its subfolders, or those of its `exercises` folder, that hold an exercise.yaml. */
export function exercisesIn(courseFolder: string): ExerciseSource[] {
  return [courseFolder, join(courseFolder, "exercises")]
    .filter(existsSync)
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
    .filter((folder) => existsSync(join(folder, EXERCISE_FILE)))
    .map(sourceAt);
}

/** The same in the course's order, whose collator takes 10 ms to start. */
export const findExercises = (folder: string): ExerciseSource[] => exercisesIn(folder).sort(inCourseOrder);

/** Whether a file or folder is part of what an author wrote, by its name. */
export const isCourseContent = (name: string): boolean =>
  !name.startsWith(".") && name !== "__pycache__" && name !== "node_modules";

/** What an author wrote in a folder and those below it, as paths with forward slashes. Links are followed. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter(isCourseContent)
    .sort()
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      if (stats?.isDirectory()) return filesUnder(join(folder, name)).map((path) => `${name}/${path}`);
      return stats?.isFile() ? [name] : [];
    });
}

export const hashFile = (path: string): string => (existsSync(path) ? sha256(readFileSync(path)) : "");

/** A digest of the names and contents of everything in a folder, wherever the folder is. */
export function hashFolder(folder: string): string {
  const digests = filesUnder(folder).map((path) => `${path} ${hashFile(join(folder, path))}`);
  return existsSync(folder) ? sha256(digests.join("\n")) : "";
}
