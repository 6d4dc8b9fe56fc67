/** The files of a student edition that `grade` reads. */

import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { sha256 } from "../../../core/hash.ts";
import type { Interpreters } from "../../../core/language.ts";
import type { Course, Exercise, ExerciseSummary } from "../../../course/course.ts";
import {
  dataPath,
  EDITION_FILE,
  EDITION_VERSION,
  editionJson,
  exercisePath,
} from "../../../course/edition.ts";
import { EXERCISE_FILE } from "../../../course/sources.ts";
import { languageOfScript } from "../../../languages/registry.ts";
import { createGrader } from "../../../marking/grader.ts";
import type { Keys } from "../../../marking/keys.ts";
import { DEFAULT_SEED } from "../../../marking/seeds.ts";
import type { Entry } from "../../entries.ts";
import type { ReleasedVariants } from "../../variants/release-variants.ts";
import type { LevelOf } from "./levels.ts";
import { type ReleasedTask, releaseTask, releaseVariantTask } from "./task-checks.ts";

export interface EditionRequest extends Partial<Pick<ReleasedVariants, "variants" | "lookUp">> {
  course: Course;
  ids: string[];
  interpreters: Interpreters;
  levelOf: LevelOf;
  withOptional?: boolean;
}

export interface ReleasedExercise {
  summary: ExerciseSummary;
  tasks: ReleasedTask[];
  entries: Entry[];
}

function refuseSecretData({ id, data = [], solutionFile, mistakesFile, checksFile }: Exercise): void {
  const secrets = [solutionFile, mistakesFile, checksFile, "solution.md", EXERCISE_FILE];
  const secret = data.find(
    (name) => secrets.includes(name) || (parse(name).name === "variant" && languageOfScript(name)),
  );
  if (secret)
    throw new GradeError(
      `Exercise ${id} lists ${secret} under "data", which would hand it to students. Take it out.`,
    );
}

/** The plain version of an exercise or, given the tasks of that, one of its variants. */
async function releaseVersion(
  { course, withOptional, levelOf }: EditionRequest,
  keys: Keys,
  id: string,
  variant?: { name: string; plain: ReleasedTask[] },
): Promise<Omit<ReleasedExercise, "summary">> {
  const [asked, exercise] = [course.question(id, variant?.name), course.exercise(id, variant?.name)];
  refuseSecretData(exercise);
  const tasks: ReleasedTask[] = [];
  await keys.using([exercise], async () => {
    for (const [index, task] of exercise.tasks.entries()) {
      const shown = { ...asked.tasks[index], optional: withOptional ? undefined : task.optional };
      const context = keys.contextOf(exercise, task, DEFAULT_SEED, false);
      const hasOwnKey = exercise.variant?.ownKeys.includes(task.name) ?? true;
      tasks.push(
        await (variant
          ? releaseVariantTask(context, shown, variant.plain[index], hasOwnKey)
          : releaseTask(context, shown, exercise, levelOf(exercise, task))),
      );
    }
  });
  const question = { ...asked, tasks: tasks.map(({ task }) => task) };
  const checks = Object.fromEntries(
    tasks.flatMap(({ task, checks }) => (checks ? [[task.name, checks]] : [])),
  );
  const data = (asked.data ?? []).map((name) => ({
    path: dataPath(id, name, variant?.name),
    content: readFileSync(course.dataFile(id, name, variant?.name)),
  }));
  return {
    tasks,
    entries: [{ path: exercisePath(id, variant?.name), content: editionJson({ question, checks }) }, ...data],
  };
}

async function releaseExercise(request: EditionRequest, keys: Keys, id: string): Promise<ReleasedExercise> {
  const { tasks, entries } = await releaseVersion(request, keys, id);
  for (const name of request.variants?.[id] ?? []) {
    const variant = await releaseVersion(request, keys, id, { name, plain: tasks });
    entries.push(...variant.entries);
    for (const [index, task] of tasks.entries())
      task.remarks = [...new Set([...task.remarks, ...variant.tasks[index].remarks])];
  }
  const { slug, sheet, title, data = [] } = request.course.question(id);
  const listed = tasks.map(({ task: { name, kind, points, optional } }) => ({
    name,
    kind,
    points,
    optional,
  }));
  // The course's own hash of the exercise covers its key, so a guess at the key could be tested against it.
  const hash = sha256(entries[0].content);
  return { summary: { id, slug, sheet, title, tasks: listed, data, hash }, tasks, entries };
}

export async function buildEdition(
  request: EditionRequest,
): Promise<{ exercises: ReleasedExercise[]; entries: Entry[] }> {
  const { course, ids, interpreters } = request;
  const grader = createGrader(course, { interpreters, reuse: ids.length > 1 });
  const exercises: ReleasedExercise[] = [];
  try {
    for (const id of ids) exercises.push(await releaseExercise(request, grader.keys, id));
  } finally {
    await grader.close();
  }
  const summaries = exercises.map(({ summary }) => summary);
  const sheets = Object.entries(course.sheets ?? {}).filter(([name]) =>
    summaries.some(({ sheet }) => sheet === name),
  );
  const index = editionJson({
    version: EDITION_VERSION,
    title: course.title,
    sheets: Object.fromEntries(sheets),
    exercises: summaries,
    variantLookUp: request.lookUp,
  });
  return {
    exercises,
    entries: [{ path: EDITION_FILE, content: index }, ...exercises.flatMap(({ entries }) => entries)],
  };
}
