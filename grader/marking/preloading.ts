/** Whether one job starts enough interpreters for a fork server to pay. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../core/language.ts";
import { FILES_FOLDER, interpretedLanguage } from "../course/author-programs.ts";
import type { Course } from "../course/course.ts";
import { parametersOf } from "../tasks/kinds.ts";
import type { Assignment } from "./locate.ts";
import { DEFAULT_SEED } from "./seeds.ts";

const usesPreloaded = (language: Language | undefined, code: string): boolean =>
  language?.driver.usesPreloaded?.test(code) ?? false;

/** Whether an exercise's solution is asked for expected values, and imports what a fork server has loaded. */
function solutionGains({ exercise, candidates }: Assignment, course: Course): boolean {
  const language = interpretedLanguage(exercise.solutionFile);
  const isCalled = exercise.tasks.some(
    (task) => parametersOf(task) && candidates.some(({ answered }) => answered.includes(task.name)),
  );
  if (!language || !isCalled) return false;
  const path = join(course.compiledFolder, exercise.id, FILES_FOLDER, exercise.solutionFile);
  return usesPreloaded(language, readFileSync(path, "utf8"));
}

export function isWorthPreloading(assignments: Assignment[], course: Course, seed: number): boolean {
  const best = new Map(
    assignments.flatMap(({ candidates: [one] }) => (one ? [[one.file.path, one.file]] : [])),
  );
  const forkable = [...best.values()].flatMap((file) => (file.language?.driver.forkServer ? [file] : []));
  if (forkable.length > 1) return true;
  // On the default seed, the solutions' values are stored.
  if (seed === DEFAULT_SEED) return false;
  const own = forkable.filter(({ language, cells }) =>
    cells.some(({ code }) => usesPreloaded(language, code)),
  );
  return own.length + assignments.filter((assignment) => solutionGains(assignment, course)).length > 1;
}
