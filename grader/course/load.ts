import { readFileSync } from "node:fs";
import { join } from "node:path";
import { remember } from "../memo.ts";
import { builtFile, packageRoot } from "../package-files.ts";
import type { Interpreters } from "../runner/open-program.ts";
import type { Course, CourseIndex, Exercise } from "./course.ts";
import { FILES_FOLDER } from "./model-code.ts";

export const COMPILED_INDEX = "index.json";
export const COMPILED_EXERCISE = "exercise.json";

const readJson = <Content>(path: string): Content => JSON.parse(readFileSync(path, "utf8"));

/** This package's version, and a digest of its source. */
export const graderBuild = (): { version: string; id: string } => readJson(builtFile("build.json"));

export function compiledCourse(sourceFolder: string, compiledFolder: string): Course {
  const exercises = new Map<string, Exercise>();
  return {
    ...readJson<CourseIndex>(join(compiledFolder, COMPILED_INDEX)),
    sourceFolder,
    compiledFolder,
    exercise: (id) => remember(exercises, id, () => readJson(join(compiledFolder, id, COMPILED_EXERCISE))),
    dataFile: (id, name) => join(compiledFolder, id, FILES_FOLDER, name),
  };
}

export const builtInCourse = (): Course =>
  compiledCourse(join(packageRoot, "exercises"), builtFile("course"));

/** The course in a folder, compiled on first use and after each change. Without a folder, the built-in one. */
export async function loadCourse(folder: string | undefined, interpreters: Interpreters): Promise<Course> {
  if (folder === undefined) return builtInCourse();
  return (await import("./compile-cache.ts")).cachedCourse(folder, interpreters);
}
