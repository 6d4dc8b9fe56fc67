/** `grade release`, step by step: verify, copy the course, build the edition from the copy, and put all in place. */

import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Feedback } from "../../../../schemas/tasks/common.ts";
import { GradeError } from "../../../core/errors.ts";
import type { Course } from "../../../course/course.ts";
import { openEdition, RELEASE_FILE, STUDENT_FOLDER } from "../../../course/edition.ts";
import { isBuiltIn, loadCourse } from "../../../course/load.ts";
import { selectExercises } from "../../../course/select.ts";
import { interpretersOf } from "../../../languages/registry.ts";
import { courseEntries } from "../../course-copy.ts";
import type { CourseOptions } from "../../course-options.ts";
import { under, writeEntries, zipOf } from "../../entries.ts";
import { notebookPackages } from "../../packages.ts";
import { askedIn, COURSE_COPY, type ReleaseRecord, readRelease, VARIANTS_FOLDER } from "../../release.ts";
import { releaseVariants } from "../../variants/release-variants.ts";
import { openThreads, type Threads } from "../verify/threads.ts";
import { type Verification, verifyWith } from "../verify/verify.ts";
import { buildEdition, type ReleasedExercise } from "./edition-entries.ts";
import { handoutEntries } from "./handouts.ts";
import { levelsIn } from "./levels.ts";

export const STUDENT_ZIP = `${STUDENT_FOLDER}.zip`;

export interface ReleaseOptions extends CourseOptions {
  out: string;
  /** Such as `2.3` or `sheet-2`. */
  only: string[];
  /** The level of the tasks for which the course states none. */
  feedback?: Feedback;
  withOptional?: boolean;
  /** A table of students, each of whom gets their own variants. */
  roster?: string;
}

export interface Released {
  course: Course;
  exercises: ReleasedExercise[];
  aboutVariants: string[];
  /** The files that install the grader in Python and in R. */
  packages: string[];
  /** The exercises whose tasks or data differ from those of the release that this one replaced. */
  changed: string[];
}

/** The release that is already in the folder. Anything else there is refused. */
function earlierRelease(out: string): ReleaseRecord | undefined {
  const stats = statSync(out, { throwIfNoEntry: false });
  if (
    !stats ||
    (stats.isDirectory() &&
      readdirSync(out).every((name) => name.startsWith(".") || name === VARIANTS_FOLDER))
  )
    return undefined;
  if (existsSync(join(out, RELEASE_FILE))) return readRelease(out);
  throw new GradeError(`${out} exists, and is not a release. Give --out a new folder.`);
}

async function draftRelease(
  source: Course,
  draft: string,
  options: ReleaseOptions,
  threads: Threads,
): Promise<Omit<Released, "changed" | "packages">> {
  const { only, roster, feedback, withOptional } = options;
  const interpreters = interpretersOf(options);
  const copy = isBuiltIn(source) ? undefined : join(draft, COURSE_COPY);
  if (copy) writeEntries(copy, courseEntries(source));
  // Building from the copy shows now that it will do for marking later.
  const course = await loadCourse(copy, interpreters);
  const ids = selectExercises(course, only).map(({ id }) => id);
  const folder = join(options.out, VARIANTS_FOLDER);
  const { lines, ...varied } = await releaseVariants({ course, ids, roster, folder, interpreters, threads });
  const levelOf = levelsIn(course, feedback);
  const { exercises, entries } = await buildEdition({ ...varied, ids, interpreters, levelOf, withOptional });
  const student = join(draft, STUDENT_FOLDER);
  writeEntries(student, entries);
  const handouts = handoutEntries(openEdition(student), Object.keys(varied.variants));
  writeEntries(student, handouts);
  const record: ReleaseRecord = {
    version: 1,
    title: course.title,
    exercises: ids.map((id) => ({ id, asked: askedIn(course, id) })),
    withOptional,
    feedback,
    hasVariants: existsSync(folder) || undefined,
  };
  writeEntries(draft, [
    { path: STUDENT_ZIP, content: await zipOf(under(STUDENT_FOLDER, [...entries, ...handouts])) },
    { path: RELEASE_FILE, content: `${JSON.stringify(record, null, 2)}\n` },
  ]);
  return { course: source, exercises, aboutVariants: lines };
}

/** What was there before moves into the draft, and goes when that does. */
function putInPlace(draft: string, out: string): void {
  for (const name of [RELEASE_FILE, COURSE_COPY, STUDENT_FOLDER, STUDENT_ZIP]) {
    if (existsSync(join(out, name))) renameSync(join(out, name), join(draft, `earlier-${name}`));
    if (existsSync(join(draft, name))) renameSync(join(draft, name), join(out, name));
  }
}

export interface ReleaseOutcome {
  verification: Verification;
  released?: Released;
}

async function releaseWith(threads: Threads, options: ReleaseOptions): Promise<ReleaseOutcome> {
  const { out, only } = options;
  if (only.length === 0) throw new GradeError("Give --only some exercises, such as 2.2,2.3.");
  const earlier = earlierRelease(out);
  const verification = await verifyWith(threads, options);
  if (!verification.ok) return { verification };
  const source = await loadCourse(options.course, interpretersOf(options));
  if (earlier && earlier.title !== source.title)
    throw new GradeError(
      `${out} is a release of another course, "${earlier.title}". Give --out a new folder.`,
    );

  const made = mkdirSync(out, { recursive: true });
  const draft = mkdtempSync(join(out, ".draft-"));
  try {
    // They hold the built-in course with its keys, so they lie beside the edition and not in it.
    const packing = notebookPackages();
    const drafting = draftRelease(source, draft, options, threads);
    await Promise.allSettled([packing, drafting]);
    const [released, packages] = [await drafting, await packing];
    const isChanged = ({ id, asked }: ReleaseRecord["exercises"][number]): boolean =>
      !released.exercises.some(({ summary }) => summary.id === id) || askedIn(source, id) !== asked;
    const changed = (earlier?.exercises ?? []).filter(isChanged).map(({ id }) => id);
    putInPlace(draft, out);
    writeEntries(out, packages);
    return { verification, released: { ...released, changed, packages: packages.map(({ path }) => path) } };
  } catch (error) {
    if (made) rmSync(made, { recursive: true, force: true });
    throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Writes nothing unless the course passes its verification. */
export async function release(options: ReleaseOptions): Promise<ReleaseOutcome> {
  const threads = openThreads(interpretersOf(options));
  return releaseWith(threads, options).finally(threads.close);
}
