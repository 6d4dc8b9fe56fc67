/** A student edition on disk: a compiled course that opens as it is, and holds no code. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Task } from "../../schemas/exercise.ts";
import { GradeError } from "../core/errors.ts";
import { remember } from "../core/memo.ts";
import { inEdition } from "../tasks/edition/judge.ts";
import type { Checks } from "../tasks/edition/rules.ts";
import { isManual } from "../tasks/kinds.ts";
import type { Course, CourseIndex, Key, Question } from "./course.ts";

/** An edition lies in the folder of this name, beside its release's file. */
export const STUDENT_FOLDER = "student";
export const RELEASE_FILE = "release.json";
export const EDITION_FILE = "edition.json";
export const EDITION_VERSION = 1;
const EXERCISES_FOLDER = "exercises";

export interface EditionIndex extends Pick<CourseIndex, "title" | "sheets" | "exercises" | "variantLookUp"> {
  version: typeof EDITION_VERSION;
}

export interface EditionExercise {
  question: Question;
  /** By task name. At `full`, with the task as its judge needs it. A task that a person marks has none. */
  checks: Record<string, Checks & { task?: Task }>;
}

/** Where things are within an edition, with forward slashes. */
const folderPath = (id: string, variant?: string): string =>
  [EXERCISES_FOLDER, id, variant].filter(Boolean).join("/");
export const exercisePath = (id: string, variant?: string): string =>
  `${folderPath(id, variant)}/exercise.json`;
export const dataPath = (id: string, name: string, variant?: string): string =>
  `${folderPath(id, variant)}/data/${name}`;

export const STARTERS_FOLDER = "starters";

/** Whether a path leads to one of the starters that an edition comes with. */
export const isReadyMade = (path: string): boolean => path.split("/").at(-3) === STARTERS_FOLDER;

/** JSON has no NaN or infinity, which keys may hold. They are written as `{ "$number": "NaN" }`. */
const NUMBER = "$number";

export const editionJson = (content: EditionIndex | EditionExercise): string =>
  JSON.stringify(content, (_key, value) =>
    typeof value === "number" && !Number.isFinite(value) ? { [NUMBER]: String(value) } : value,
  );

function readJson<Content>(folder: string, path: string): Content {
  try {
    const text = readFileSync(join(folder, path), "utf8");
    const revive = (_key: string, value: Record<string, string> | null) =>
      value?.[NUMBER] ? Number(value[NUMBER]) : value;
    return JSON.parse(text, text.includes(NUMBER) ? revive : undefined);
  } catch {
    throw new GradeError(`The course in ${folder} is damaged: ${path} cannot be read. Unpack it afresh.`);
  }
}

export const isEditionFolder = (folder: string): boolean => existsSync(join(folder, EDITION_FILE));

function keyOf({ question, checks }: EditionExercise): Key {
  const tasks = question.tasks.map((task) =>
    isManual(task) ? task : inEdition(checks[task.name].task ?? task),
  );
  return { tasks, prepared: checks, figures: [], solutionFile: "", hasCode: false };
}

export function openEdition(folder: string): Course {
  const { version, ...index } = readJson<EditionIndex>(folder, EDITION_FILE);
  if (version !== EDITION_VERSION)
    throw new GradeError(`The course in ${folder} was released with a later bayes-grader. Update yours.`);
  const exercises = new Map<string, EditionExercise>();
  const read = (path: string) => remember(exercises, path, () => readJson<EditionExercise>(folder, path));
  const question: Course["question"] = (id, variant) => read(exercisePath(id, variant)).question;
  const key: Course["key"] = (id, variant) => keyOf(read(exercisePath(id, variant)));
  return {
    ...index,
    isEdition: true,
    ownDataFiles: [],
    // Both are hidden from the student's code, which may itself lie among the edition's starters.
    sourceFolder: join(folder, EXERCISES_FOLDER),
    compiledFolder: join(folder, EXERCISES_FOLDER),
    question,
    key,
    exercise: (id, variant) => ({ ...question(id, variant), ...key(id, variant) }),
    dataFile: (id, name, variant) => join(folder, dataPath(id, name, variant)),
  };
}
