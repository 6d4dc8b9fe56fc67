import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { isInside } from "../../../core/paths.ts";
import { countOf } from "../../../core/words.ts";
import type { Course, ExerciseSummary } from "../../../course/course.ts";
import { loadCourse } from "../../../course/load.ts";
import { selectExercises } from "../../../course/select.ts";
import { interpretersOf } from "../../../languages/registry.ts";
import { openSubmission } from "../../../submissions/open-submission.ts";
import type { CourseOptions } from "../../course-options.ts";
import { asAssigned } from "../assigned.ts";
import type { Gradebook, GradebookRow } from "../platforms/platform.ts";
import { PLATFORMS } from "../platforms/registry.ts";
import {
  ADJUSTMENT_COLUMNS,
  type Adjustment,
  adjustmentKey,
  readAdjustments,
} from "../standings/adjustments.ts";
import { ADJUSTMENTS_FILE, type BatchState, type Enrolment, GRADEBOOK_FILE, type Store } from "../store.ts";
import { type Download, readDownload } from "./download.ts";
import { matchRows, readGradebook } from "./gradebook.ts";
import { mergeDownload, Roster } from "./roster.ts";

export interface BatchRequest extends CourseOptions {
  source?: string;
  only?: string[];
  /** Whether optional tasks count. It is remembered. */
  withOptional?: boolean;
  seed?: number;
  gradebook?: string;
  column?: string;
}

/** A batch whose inputs have all been read and checked. */
export interface ImportedClass {
  state: BatchState;
  course: Course;
  exercises: ExerciseSummary[];
  adjustments: Adjustment[];
  download?: Pick<Download, "source" | "layout">;
  /** Students for whom the download held an earlier attempt than the one already here. */
  outdated: Enrolment[];
  gradebook?: Gradebook & { matches: Map<GradebookRow, Enrolment> };
}

/** An earlier run's gradebook is filled in again for as long as its file is there. */
function gradebookFor({ gradebook, column }: BatchRequest, earlier?: BatchState): BatchState["gradebook"] {
  if (gradebook !== undefined)
    return { file: resolve(gradebook), column: column ?? earlier?.gradebook?.column };
  const file = earlier?.gradebook?.file;
  return file && existsSync(file) ? { file, column: column ?? earlier?.gradebook?.column } : undefined;
}

/** What was given now, over what earlier runs were given. */
function stateFor(store: Store, request: BatchRequest): BatchState {
  const earlier = store.readState();
  const named = Object.entries(interpretersOf(request)).map(([option, program = ""]) => [
    option,
    /[\\/]/.test(program) ? resolve(program) : program,
  ]);
  return {
    version: 1,
    run: 1,
    students: [],
    strays: [],
    adjustedAttempts: {},
    ...earlier,
    seed: request.seed ?? earlier?.seed ?? randomInt(2 ** 31),
    withOptional: request.withOptional ?? earlier?.withOptional,
    course: request.course ? resolve(request.course) : earlier?.course,
    gradebook: gradebookFor(request, earlier),
    interpreters: { ...earlier?.interpreters, ...Object.fromEntries(named) },
  };
}

async function askWhatWasAssigned(store: Store, course: Course, students: Enrolment[]): Promise<GradeError> {
  const attempts = new Map<string, number>();
  for (const { key, attempt } of students) {
    if (!attempt) continue;
    const submission = await openSubmission(store.submissionFolder(key, attempt.digest), course.exercises);
    for (const exercise of course.exercises) {
      if (submission.candidates(exercise).candidates.length > 0)
        attempts.set(exercise.id, (attempts.get(exercise.id) ?? 0) + 1);
    }
    await submission.close();
  }
  const ids = course.exercises.map(({ id }) => id).filter((id) => attempts.has(id));
  const most = Math.max(...attempts.values());
  const counts =
    ids.map((id) => `${id} (${countOf(attempts.get(id) ?? 0, "student")})`).join(", ") ||
    "none of this course's";
  const likely = ids.filter((id) => 2 * (attempts.get(id) ?? 0) > most).join(",") || course.exercises[0].id;
  return new GradeError(
    `Nothing was marked. The exercises attempted are ${counts}. Say which were assigned, as in --only ${likely}.`,
  );
}

/** Matches the gradebook's rows to students. A row that matches no one is a student who has handed in nothing. */
function enrolGradebook(gradebook: Gradebook, roster: Roster): Map<GradebookRow, Enrolment> {
  const matches = matchRows(
    gradebook,
    roster.students.filter(({ attempt }) => attempt),
  );
  for (const row of gradebook.rows) {
    const student = matches.get(row) ?? roster.enrol(row.student);
    const platform = PLATFORMS.find(({ name }) => name === student.attempt?.layout);
    if (student.id === row.student.id && platform?.squashesNames) student.name = row.student.name;
    matches.set(row, student);
  }
  return matches;
}

/** Reads the course, the download, the gradebook and the adjustments, and records them in the output folder. */
export async function importClass(store: Store, request: BatchRequest): Promise<ImportedClass> {
  const state = stateFor(store, request);
  const course = await loadCourse(state.course, state.interpreters);
  const assigned = request.only ?? state.exercises;
  const exercises = assigned && asAssigned(selectExercises(course, assigned), state.withOptional);
  if (
    state.gradebook &&
    isInside(store.folder, state.gradebook.file) &&
    basename(state.gradebook.file) === GRADEBOOK_FILE
  ) {
    throw new GradeError(
      `${state.gradebook.file} is the file that gets written. Give --gradebook your own export.`,
    );
  }
  const gradebook = state.gradebook && readGradebook(state.gradebook.file, state.gradebook.column);
  if (request.source && isInside(store.folder, resolve(request.source))) {
    throw new GradeError(
      "The submissions cannot lie inside the folder given to --out. Give --out a folder of its own.",
    );
  }
  const download =
    request.source === undefined
      ? undefined
      : await readDownload(request.source, join(store.scratch, "download"), [
          store.folder,
          course.sourceFolder,
        ]);
  if (download?.handIns.length === 0 || (!download && state.students.length === 0)) {
    const hint = download?.strays.length
      ? " If this is one student's work, name its folder with their id, and give the folder that holds it."
      : "";
    const where = request.source ? `in ${request.source}` : "to mark";
    throw new GradeError(
      `There are no submissions ${where}. Give a zip from your learning platform, or a folder with a subfolder or file per student.${hint}`,
    );
  }
  // From here on the folder is known as a batch's, however the run ends.
  if (!store.readState()) store.writeState(state);

  const digestsBefore = new Map(state.students.map(({ id, attempt }) => [id, attempt?.digest ?? ""]));
  // Those who are known only from the gradebook are enrolled from it afresh.
  if (gradebook) state.students = state.students.filter(({ attempt }) => attempt);
  const roster = new Roster(state.students);
  const outdated = download ? mergeDownload(store, roster, download) : [];
  if (!exercises?.length) throw await askWhatWasAssigned(store, course, state.students);
  const matches = gradebook && enrolGradebook(gradebook, roster);
  const adjustments = readAdjustments(
    store.path(ADJUSTMENTS_FILE),
    state.students,
    exercises.flatMap(({ tasks }) => tasks),
  );

  // A new row was written for the attempt that the instructor could see: the one from before this download.
  const digestsNow = new Map(state.students.map(({ id, attempt }) => [id, attempt?.digest ?? ""]));
  for (const row of adjustments) {
    state.adjustedAttempts[adjustmentKey(row)] ??=
      digestsBefore.get(row.studentId) ?? digestsNow.get(row.studentId) ?? "";
  }
  state.exercises = exercises.map(({ id }) => id);
  if (download) {
    const from = `${download.source}: `;
    state.strays = [
      ...state.strays.filter((stray) => !stray.startsWith(from)),
      ...download.strays.map((stray) => from + stray),
    ];
  }
  store.writeState(state);
  // The byte-order mark makes Excel keep the file in UTF-8.
  if (!existsSync(store.path(ADJUSTMENTS_FILE)))
    store.write(ADJUSTMENTS_FILE, `\uFEFF${ADJUSTMENT_COLUMNS.join(",")}\n`);
  const origin = download && { source: download.source, layout: download.layout };
  return {
    state,
    course,
    exercises,
    adjustments,
    download: origin,
    outdated,
    gradebook: gradebook && matches && { ...gradebook, matches },
  };
}
