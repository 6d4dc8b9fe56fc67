/** The files of a student edition that `grade` reads. */

import { readFileSync } from "node:fs";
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
import { createGrader } from "../../../marking/grader.ts";
import type { Keys } from "../../../marking/keys.ts";
import { DEFAULT_SEED } from "../../../marking/seeds.ts";
import type { Entry } from "../../entries.ts";
import type { LevelOf } from "./levels.ts";
import { type ReleasedTask, releaseTask } from "./task-checks.ts";

export interface EditionRequest {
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

function dataEntries(
  course: Course,
  { id, data = [], solutionFile, mistakesFile, checksFile }: Exercise,
): Entry[] {
  const secret = data.find((name) =>
    [solutionFile, mistakesFile, checksFile, "solution.md", "exercise.yaml"].includes(name),
  );
  if (secret)
    throw new GradeError(
      `Exercise ${id} lists ${secret} under "data", which would hand it to students. Take it out.`,
    );
  return data.map((name) => ({ path: dataPath(id, name), content: readFileSync(course.dataFile(id, name)) }));
}

async function releaseExercise(request: EditionRequest, keys: Keys, id: string): Promise<ReleasedExercise> {
  const { course, withOptional, levelOf } = request;
  const [asked, exercise] = [course.question(id), course.exercise(id)];
  const tasks: ReleasedTask[] = [];
  for (const [index, task] of exercise.tasks.entries()) {
    const shown = { ...asked.tasks[index], optional: withOptional ? undefined : task.optional };
    const context = keys.contextOf(exercise, task, DEFAULT_SEED, false);
    tasks.push(await releaseTask(context, shown, exercise, levelOf(exercise, task)));
  }
  const question = { ...asked, tasks: tasks.map(({ task }) => task) };
  const checks = Object.fromEntries(
    tasks.flatMap(({ task, checks }) => (checks ? [[task.name, checks]] : [])),
  );
  const content = editionJson({ question, checks });
  const { slug, sheet, title, data = [] } = question;
  const listed = question.tasks.map(({ name, kind, points, optional }) => ({ name, kind, points, optional }));
  return {
    // The course's own hash of the exercise covers its key, so a guess at the key could be tested against it.
    summary: { id, slug, sheet, title, tasks: listed, data, hash: sha256(content) },
    tasks,
    entries: [{ path: exercisePath(id), content }, ...dataEntries(course, exercise)],
  };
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
  });
  return {
    exercises,
    entries: [{ path: EDITION_FILE, content: index }, ...exercises.flatMap(({ entries }) => entries)],
  };
}
