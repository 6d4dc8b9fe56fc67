/** The folder that `grade release` writes: the students' edition, and what it takes to mark their work later. */

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Feedback } from "../../schemas/tasks/common.ts";
import { GradeError } from "../core/errors.ts";
import { digest } from "../core/hash.ts";
import type { Interpreters } from "../core/language.ts";
import type { Course } from "../course/course.ts";
import { isEditionFolder, RELEASE_FILE } from "../course/edition.ts";
import { loadCourse } from "../course/load.ts";
import { withStoredVariants } from "./variants/store.ts";

/** A copy of the course's source. A release of the built-in course has none. */
export const COURSE_COPY = "course";
export const VARIANTS_FOLDER = "variants";

export interface ReleaseRecord {
  version: 1;
  title: string;
  /** Each exercise that went out, with the digest of what it asked. */
  exercises: { id: string; asked: string }[];
  withOptional?: boolean;
  /** The level of the tasks for which the course states none. */
  feedback?: Feedback;
  /** Students have their own numbers, which are in the folder of variants. */
  hasVariants?: boolean;
}

export interface Release extends Pick<ReleaseRecord, "withOptional" | "feedback"> {
  course: Course;
  /** Undefined for the built-in course. */
  courseFolder?: string;
  exercises: string[];
  /** Present if it was made for a roster. */
  variantsFolder?: string;
}

/** What cannot change without making students' answers wrong. Wording, points and keys may be corrected. */
export function askedIn(course: Course, id: string): string {
  const { tasks, dataHashes, given } = course.question(id);
  return digest([
    tasks.filter(({ optional }) => !optional).map(({ name, kind }) => [name, kind]),
    dataHashes,
    ...(given ? [given] : []),
  ]);
}

export function readRelease(folder: string): ReleaseRecord {
  if (isEditionFolder(folder))
    throw new GradeError(
      `${folder} is the students' edition. Give the folder above it, which holds ${RELEASE_FILE}.`,
    );
  let record: ReleaseRecord;
  try {
    record = JSON.parse(readFileSync(join(folder, RELEASE_FILE), "utf8"));
  } catch {
    throw new GradeError(
      `${resolve(folder)} has no readable ${RELEASE_FILE}. Give the folder that "grade release" wrote.`,
    );
  }
  if (record.version !== 1)
    throw new GradeError(`${folder} was released with a later bayes-grader. Update this one.`);
  if (record.hasVariants && !existsSync(join(folder, VARIANTS_FOLDER)))
    throw new GradeError(
      `${join(folder, VARIANTS_FOLDER)} is missing, and it alone holds the students' own numbers. Restore it.`,
    );
  return record;
}

/** The course that a release's work is marked against. */
export async function openRelease(folder: string, interpreters: Interpreters): Promise<Release> {
  const { title, exercises, withOptional, feedback } = readRelease(folder);
  const [courseFolder, variantsFolder] = [COURSE_COPY, VARIANTS_FOLDER]
    .map((name) => resolve(folder, name))
    .map((path) => (existsSync(path) ? path : undefined));
  const course = await loadCourse(courseFolder, interpreters);
  if (course.title !== title)
    throw new GradeError(
      `${join(folder, COURSE_COPY)} no longer holds the course "${title}". Restore it, or release the course again.`,
    );
  const changed = exercises.find(
    ({ id, asked }) => !course.exercises.some((one) => one.id === id) || askedIn(course, id) !== asked,
  );
  if (changed)
    throw new GradeError(
      `Exercise ${changed.id} no longer has the tasks and data that went out in ${folder}. Restore them, or release the course again.`,
    );
  return {
    course: withStoredVariants(course, variantsFolder),
    courseFolder,
    exercises: exercises.map(({ id }) => id),
    withOptional,
    feedback,
    variantsFolder,
  };
}
