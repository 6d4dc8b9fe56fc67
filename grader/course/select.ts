import { closest } from "fastest-levenshtein";
import { GradeError } from "../core/errors.ts";
import { normaliseName } from "../core/names.ts";
import type { CourseIndex, ExerciseSummary } from "./course.ts";

const tidy = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

/** The exercises that one name means: `exercise-2.3`, `2.3`, a slug or `sheet-2`. Empty if it means none. */
export function exercisesNamed({ exercises }: CourseIndex, name: string): ExerciseSummary[] {
  const wanted = tidy(name);
  const sheet = /^sheet-?(.+)$/.exec(wanted)?.[1];
  const bare = wanted.replace(/^ex(ercise)?-?/, "");
  const single = exercises.find(({ id, slug }) =>
    [id, slug, `${id}-${slug}`].map(tidy).some((spelling) => spelling === wanted || spelling === bare),
  );
  return single ? [single] : exercises.filter((exercise) => sheet !== undefined && exercise.sheet === sheet);
}

export function unknownExercise({ exercises }: CourseIndex, name: string): GradeError {
  const spellings = exercises.flatMap(({ id, slug, sheet }) => [
    id,
    `exercise-${id}`,
    slug,
    ...(sheet ? [`sheet-${sheet}`] : []),
  ]);
  const nearest = closest(tidy(name).slice(0, 100), spellings);
  return new GradeError(
    `There is no exercise "${name}". Did you mean ${nearest}? "grade list" shows them all.`,
  );
}

/** The exercises that any of the names mean, in the course's order. */
export function selectExercises(course: CourseIndex, names: string[]): ExerciseSummary[] {
  const unknown = names.find((name) => exercisesNamed(course, name).length === 0);
  if (unknown !== undefined) throw unknownExercise(course, unknown);
  const chosen = names.flatMap((name) => exercisesNamed(course, name));
  return course.exercises.filter((exercise) => chosen.includes(exercise));
}

/** The task of this name among some exercises, and the id of its exercise. */
export function selectTask(exercises: ExerciseSummary[], name: string): { id: string; task: string } {
  const tasks = exercises.flatMap(({ id, tasks }) => tasks.map((task) => ({ id, task: task.name })));
  const found = tasks.find(({ task }) => normaliseName(task) === normaliseName(name));
  if (found) return found;
  const names = tasks.map(({ task }) => task);
  const nearest = closest(name.slice(0, 100), names);
  const where = exercises.length === 1 ? ` in exercise ${exercises[0].id}` : "";
  throw new GradeError(`There is no task "${name}"${where}. Did you mean ${nearest}?`);
}
