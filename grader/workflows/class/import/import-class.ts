import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { sha256 } from "../../../core/hash.ts";
import { isInside } from "../../../core/paths.ts";
import type { Course, ExerciseSummary } from "../../../course/course.ts";
import { selectExercises } from "../../../course/select.ts";
import { interpretersOf } from "../../../languages/registry.ts";
import type { JobLimits } from "../../../marking/job.ts";
import type { CourseOptions } from "../../course-options.ts";
import { type Arrangements, forgetTeammates, readArrangements } from "../arrangements/arrangements.ts";
import { asAssigned } from "../assigned.ts";
import { identityKey } from "../identity.ts";
import { describePolicy, type LatePolicy, latePolicyOf } from "../lateness/policy.ts";
import { restoreLast } from "../lateness/set-aside.ts";
import { readAdjustments } from "../manual-marks/adjustments.ts";
import type { ManualMark } from "../manual-marks/manual-mark.ts";
import { rememberBases } from "../manual-marks/remember-bases.ts";
import { plain } from "../platforms/plain.ts";
import type { Clues, Gradebook } from "../platforms/platform.ts";
import { withDecisions } from "../review/decisions/manual-marks.ts";
import { type Scheme, schemeOf } from "../standings/scheme.ts";
import { type BatchState, type Enrolment, STATE_VERSION } from "../state.ts";
import { GRADEBOOK_FILE, type Store } from "../store.ts";
import { askWhatWasAssigned } from "./ask-what-was-assigned.ts";
import { addStatus } from "./choose-attempt.ts";
import { type Download, readDownload } from "./download.ts";
import { comeByEmail, enrolArrivals, enrolGradebook, type GradebookPlaces } from "./enrol.ts";
import { readGradebook } from "./gradebook.ts";
import { mergeDownload } from "./merge-download.ts";
import { openCourse } from "./open-course.ts";
import { Roster } from "./roster.ts";

export interface BatchRequest extends CourseOptions, JobLimits {
  source?: string;
  /** The download's layout, such as "canvas" or "folders". The default is to tell from its names. */
  from?: string;
  /** The download's attempts count, even those that later ones had replaced. */
  replace?: boolean;
  /** The folder that `grade release` wrote, which gives the course and the exercises. */
  release?: string;
  only?: string[];
  /** Whether optional tasks count. It is remembered. */
  withOptional?: boolean;
  /** Leave written tasks out of every total, for this run. */
  automaticOnly?: boolean;
  seed?: number;
  gradebook?: string;
  column?: string;
  /** The headings of a Moodle worksheet in another language, such as `grade=Cijfer`. */
  columns?: string[];
  /** Such as "10%/day". It is remembered, until it is given as "none". */
  late?: string;
  /** Such as "2031-03-14 17:00 Europe/London". It is remembered in the same way. */
  due?: string;
  /** The heading of the column that holds what the download calls students. */
  match?: string;
}

/** A batch whose inputs have all been read and checked. */
export interface ImportedClass {
  store: Store;
  state: BatchState;
  course: Course;
  exercises: ExerciseSummary[];
  scheme: Scheme;
  manualMarks: ManualMark[];
  /** The rows of the adjustments, whatever markers have said of them. */
  adjustments: ManualMark[];
  policy: LatePolicy;
  arrangements: Arrangements;
  /** What was read and how it was matched, as sentences. */
  account: string[];
  warnings: string[];
  /** Students for whom the download held an earlier attempt than the one already here. */
  outdated: Enrolment[];
  gradebook?: Gradebook & GradebookPlaces;
}

/** An earlier run's gradebook is filled in again for as long as its file is there. */
function gradebookFor(request: BatchRequest, earlier: BatchState["gradebook"]): BatchState["gradebook"] {
  const { gradebook, column = earlier?.column, columns = earlier?.columns } = request;
  const file = gradebook === undefined ? earlier?.file : resolve(gradebook);
  if (file === undefined || (gradebook === undefined && !existsSync(file))) return undefined;
  return { ...earlier, file, column, columns };
}

const unlessNone = (text?: string): string | undefined =>
  text?.trim().toLowerCase() === "none" ? undefined : text;

/** What was given now, over what earlier runs were given. */
export function stateFor(store: Store, request: BatchRequest): BatchState {
  const earlier = store.readState();
  const named = Object.entries(interpretersOf(request)).map(([option, program = ""]) => [
    option,
    /[\\/]/.test(program) ? resolve(program) : program,
  ]);
  return {
    version: STATE_VERSION,
    run: 1,
    students: [],
    formerStudents: [],
    sources: [],
    strays: [],
    bases: {},
    ...earlier,
    seed: request.seed ?? earlier?.seed ?? randomInt(2 ** 31),
    withOptional: request.withOptional ?? earlier?.withOptional,
    limits: {
      loadSeconds: request.loadSeconds ?? earlier?.limits?.loadSeconds,
      memoryMb: request.memoryMb ?? earlier?.limits?.memoryMb,
    },
    course: request.course ? resolve(request.course) : earlier?.course,
    release: request.release ? resolve(request.release) : earlier?.release,
    late: unlessNone(request.late ?? earlier?.late),
    due: unlessNone(request.due ?? earlier?.due),
    gradebook: gradebookFor(request, earlier?.gradebook),
    interpreters: { ...earlier?.interpreters, ...Object.fromEntries(named) },
  };
}

async function openGradebook(store: Store, { gradebook }: BatchState): Promise<Gradebook | undefined> {
  if (!gradebook) return undefined;
  if (isInside(store.folder, gradebook.file) && basename(gradebook.file) === GRADEBOOK_FILE)
    throw new GradeError(
      `${gradebook.file} is the file that gets written. Give --gradebook your own export.`,
    );
  return readGradebook(gradebook.file, gradebook);
}

function cluesOf(
  students: Enrolment[],
  course: Course,
  assigned = course.exercises,
  gradebook?: Gradebook,
): Clues {
  const rows = gradebook?.rows ?? [];
  const folderNames = [...students.map(({ id }) => id), ...rows.flatMap(({ ids }) => Object.values(ids))];
  const known = new Set([
    ...[...students.map(({ identity }) => identity), ...rows.map(({ student }) => student)].map(identityKey),
    ...folderNames.map((id) => identityKey({ kind: "folder", id })),
  ]);
  return {
    isKnown: (student) => known.has(identityKey(student)),
    exercises: course.exercises.map(({ id }) => id),
    assigned: assigned.map(({ id }) => id),
  };
}

async function openDownload(
  store: Store,
  { source, from, release }: BatchRequest,
  course: Course,
  clues: Clues,
): Promise<Download | undefined> {
  if (source === undefined) return undefined;
  if (isInside(store.folder, resolve(source)))
    throw new GradeError(
      "The submissions cannot lie inside the folder given to --out. Give --out a folder of its own.",
    );
  const excluded = [store.folder, course.sourceFolder, ...(release ? [release] : [])];
  const download = await readDownload(source, join(store.scratch, "download"), { from, excluded, clues });
  if (download.handIns.length > 0) return download;
  const hint = download.strays.length
    ? " If this is one student's work, name its folder with their id, and give the folder that holds it."
    : "";
  throw noSubmissions(`in ${source}`, hint);
}

const noSubmissions = (where: string, hint = ""): GradeError =>
  new GradeError(
    `There are no submissions ${where}. Give a zip from your learning platform, or a folder with a subfolder or file per student.${hint}`,
  );

/** Records the statuses that a platform's export gives to the attempts that came from that platform. */
function addStatuses(
  { students, gradebook: remembered }: BatchState,
  gradebook: Gradebook & GradebookPlaces,
): void {
  if (!remembered) return;
  const exported = sha256(readFileSync(remembered.file));
  for (const student of students) {
    const isFromPlatform =
      student.identity.kind === gradebook.ownWay?.kind && student.attempt?.layout !== plain.name;
    if (isFromPlatform) addStatus(student, gradebook.rowsOf(student), exported !== remembered.digest);
  }
  remembered.digest = exported;
}

/** Reads the download, the gradebook and the manual marks into `state`, and records it in the output folder. */
export async function importClass(
  store: Store,
  state: BatchState,
  course: Course,
  request: BatchRequest,
): Promise<ImportedClass> {
  const assigned = request.only ?? state.exercises;
  const exercises = assigned && asAssigned(selectExercises(course, assigned), state.withOptional);
  const policy = latePolicyOf(state);
  const exported = await openGradebook(store, state);
  const clues = cluesOf(state.students, course, exercises, exported);
  const download = await openDownload(store, { ...request, release: state.release }, course, clues);
  if (!download && state.students.length === 0) throw noSubmissions("to mark");
  // From here on the folder is known as a batch's, however the run ends.
  if (!store.readState()) store.writeState(state);

  for (const student of state.students) student.published ??= student.attempt?.digest ?? "";
  const setAsideAgain = state.students.map(restoreLast);
  forgetTeammates(state);
  const roster = new Roster(state);
  const arrivals = download?.handIns.map(({ student }) => student) ?? [];
  if (!download || !comeByEmail(roster, arrivals)) state.match = request.match ?? state.match;
  const enrolling = { roster, gradebook: exported, match: state.match };
  const { studentOf, ways } = enrolArrivals(enrolling, arrivals, request.match);
  const outdated = download
    ? mergeDownload(download, { store, state, studentOf, replace: request.replace })
    : [];
  if (!exercises?.length) throw await askWhatWasAssigned(store, course, state.students);
  const gradebook = exported && { ...exported, ...enrolGradebook(roster, exported, state.match) };
  if (gradebook) addStatuses(state, gradebook);
  for (const setAside of setAsideAgain) setAside();
  const arrangements = await readArrangements({ store, state, roster, policy, gradebook });
  state.exercises = exercises.map(({ id }) => id);

  const context = { store, state, course, tasks: exercises.flatMap(({ tasks }) => tasks) };
  const adjustments = await readAdjustments(context);
  const { marks, warnings } = withDecisions(context, adjustments);
  const imported: ImportedClass = {
    store,
    state,
    course,
    exercises,
    scheme: schemeOf(exercises, marks, request.automaticOnly),
    manualMarks: marks,
    adjustments: adjustments.marks,
    policy,
    arrangements,
    account: [
      ...(download ? [`Read ${download.source} (${download.layout.name}).`] : []),
      ...ways,
      ...(gradebook?.ways ?? []),
      ...describePolicy(policy, state),
    ],
    warnings: [...warnings, ...arrangements.warnings],
    outdated,
    gradebook,
  };
  rememberBases(imported);
  store.writeState(state);
  return imported;
}

/** The class as the output folder holds it, with nothing new. */
export async function reopenClass(store: Store, course?: Course): Promise<ImportedClass> {
  const state = stateFor(store, {});
  return importClass(store, state, course ?? (await openCourse(state)), {});
}
