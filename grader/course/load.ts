import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GradeError } from "../core/errors.ts";
import type { Interpreters } from "../core/language.ts";
import { remember } from "../core/memo.ts";
import { builtFile, packageRoot } from "../core/package-files.ts";
import { FILES_FOLDER } from "./author-programs.ts";
import type { Course, CourseIndex } from "./course.ts";
import { isEditionFolder } from "./edition.ts";
import { courseOnDemand } from "./on-demand.ts";

export const COMPILED_INDEX = "index.json";
export const QUESTION_FILE = "question.json";
export const KEY_FILE = "key.json";

export const isBuiltIn = ({ compiledFolder }: Course): boolean => compiledFolder === builtFile("course");

/** Gives a function that reads each JSON file once. */
export function jsonReader(): <Content>(path: string) => Content {
  const contents = new Map<string, unknown>();
  return <Content>(path: string) =>
    remember(contents, path, () => JSON.parse(readFileSync(path, "utf8"))) as Content;
}

export function compiledExercises(
  folderOf: (id: string, variant?: string) => string,
): Pick<Course, "question" | "key" | "exercise" | "dataFile"> {
  const read = jsonReader();
  const question: Course["question"] = (id, variant) => read(join(folderOf(id, variant), QUESTION_FILE));
  const key: Course["key"] = (id, variant) => read(join(folderOf(id, variant), KEY_FILE));
  return {
    question,
    key,
    exercise: (id, variant) => ({ ...question(id, variant), ...key(id, variant) }),
    dataFile: (id, name, variant) => join(folderOf(id, variant), FILES_FOLDER, name),
  };
}

export const compiledCourse = (sourceFolder: string, compiledFolder: string): Course => ({
  ...jsonReader()<CourseIndex>(join(compiledFolder, COMPILED_INDEX)),
  sourceFolder,
  compiledFolder,
  ...compiledExercises((id, variant = "") => join(compiledFolder, id, variant)),
});

export const builtInCourse = (): Course =>
  compiledCourse(join(packageRoot, "exercises"), builtFile("course"));

export function refuseEdition(folder: string): void {
  if (!isEditionFolder(folder)) return;
  throw new GradeError(
    `${folder} is a student edition, which cannot give marks. Give --course the course itself, or "grade batch --release" the folder that "grade release" wrote.`,
  );
}

/** The whole course in a folder, compiled on first use and after each change. Without a folder, the built-in one. */
export async function loadCourse(folder: string | undefined, interpreters: Interpreters): Promise<Course> {
  if (folder === undefined) return builtInCourse();
  refuseEdition(folder);
  return (await courseOnDemand.cache()).cachedCourse(folder, interpreters);
}
