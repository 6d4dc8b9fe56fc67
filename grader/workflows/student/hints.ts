/** Which hints a student asks for, and how many they have seen. Losing that count is never an error. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { keep, recall } from "../../core/cache/entries.ts";
import { GradeError } from "../../core/errors.ts";
import { unlessThrown } from "../../core/unless-thrown.ts";
import type { Course } from "../../course/course.ts";
import { exercisesNamed, selectTask, unknownExercise } from "../../course/select.ts";

const STATE_FILE = ".bayes-grader/hints.json";

/** The one exercise that a name means, or else the task. */
export function hintTarget(course: Course, name: string): { id: string; task?: string } {
  const [exercise, ...others] = exercisesNamed(course, name);
  if (others.length > 0)
    throw new GradeError(`Hints belong to one exercise or task, such as ${exercise.id}.`);
  if (exercise) return { id: exercise.id };
  if (!/^[a-z]\w*$/i.test(name)) throw unknownExercise(course, name);
  return selectTask(course.exercises, name);
}

/** A task's own hints, if it has any, and else its exercise's. */
export function hintsFor(
  course: Course,
  id: string,
  task?: string,
): { hints: string[]; countedAs: string; isTasksOwn: boolean } {
  const { slug, hints = [], tasks } = course.question(id);
  const own = tasks.find(({ name }) => name === task)?.hints;
  return own?.length
    ? { hints: own, countedAs: `${id}-${slug}/${task}`, isTasksOwn: true }
    : { hints, countedAs: `${id}-${slug}`, isTasksOwn: false };
}

/** Counts one more hint, up to `most`, and gives the count. A read-only folder's counts go in the user's cache. */
export async function countHint(exercise: string, most: number): Promise<number> {
  const file = resolve(STATE_FILE);
  const counts = { ...unlessThrown(() => JSON.parse(readFileSync(file, "utf8"))) };
  const cacheKey = ["hints", file, exercise];
  const seen = Math.max(0, Math.floor(Number(counts[exercise])) || 0, recall<number>(cacheKey) ?? 0);
  const count = Math.min(seen + 1, most);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${JSON.stringify({ ...counts, [exercise]: count }, null, 2)}\n`);
  } catch {
    await keep(cacheKey, count);
  }
  return count;
}
