/** A batch, step by step: import, mark, standings, publish. */

import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { GradeError } from "../../core/errors.ts";
import { inParallel } from "../../core/in-parallel.ts";
import { listOf } from "../../core/words.ts";
import { compilingAhead } from "../variants/compiling-pool.ts";
import { teamWorkFinder } from "./arrangements/team-work.ts";
import { indexBy } from "./identity.ts";
import { type BatchRequest, type ImportedClass, importClass, stateFor } from "./import/import-class.ts";
import { openCourse } from "./import/open-course.ts";
import { attemptChooser } from "./lateness/better-attempt.ts";
import { type Marked, markClass } from "./mark/mark-class.ts";
import { localPool, type Pool } from "./mark/pool.ts";
import { studentVariants } from "./mark/student-variants.ts";
import { classOnDemand } from "./on-demand.ts";
import { feedbackWriter, publishClass, withdrawUploads } from "./publish/publish.ts";
import { searchClass } from "./similarity/search-class.ts";
import { changesOver } from "./standings/changes.ts";
import { classStandings } from "./standings/class-standings.ts";
import { ClassSummary } from "./standings/class-summary.ts";
import type { Flag } from "./standings/flags.ts";
import type { Enrolment } from "./state.ts";
import { Store } from "./store.ts";

export interface BatchOptions extends BatchRequest {
  out: string;
  /** Submissions to mark at once. The default is one per core. Fewer start if memory is short. */
  jobs?: number;
  /** Mark everything again, changed or not. */
  rerun?: boolean;
  /** The Redis through which workers do the marking. */
  queue?: string;
  /** With false, students' code runs even on a machine that cannot isolate it. */
  sandbox?: boolean;
  onProgress?(done: number, total: number): void;
  /** Hears why a queue is waiting. */
  onMessage?(message: string): void;
}

export async function poolFor(
  { course, state, exercises }: ImportedClass,
  store: Store,
  options: BatchOptions,
): Promise<Pool> {
  const {
    queue: address,
    // One more, as a student's process waits while its replies are judged.
    jobs = availableParallelism() + 1,
    sandbox = true,
    onMessage: say = () => {},
  } = options;
  if (address !== undefined)
    return (await classOnDemand.queue()).queuePool({ address, exercises, store, say });
  const hidden = [
    store.folder,
    ...[state.sources, state.release ?? []].flat().filter((path) => existsSync(path)),
  ];
  const { interpreters } = state;
  const pool = localPool(course, { interpreters, hidden, requireIsolation: sandbox }, jobs);
  return compilingAhead(pool, course, interpreters);
}

export interface FinishedBatch {
  imported: ImportedClass;
  summary: ClassSummary;
}

/** Every step after the import. */
export async function markAndPublish(
  imported: ImportedClass,
  store: Store,
  openPool: () => Promise<Pool>,
  { onProgress, rerun }: Pick<BatchOptions, "onProgress" | "rerun"> = {},
): Promise<FinishedBatch> {
  const { state, exercises, manualMarks, arrangements, warnings, scheme } = imported;
  const standingFor = classStandings(imported);
  const summary = new ClassSummary(exercises, scheme.maxScore);
  const writeFeedback = feedbackWriter(imported);
  const manualMarksOf = indexBy(manualMarks, ({ studentId }) => [studentId]);
  const teamWork = teamWorkFinder(imported);
  const isSubmitter = (student: Enrolment): boolean => teamWork(student).submitter === student;
  const submitters = state.students.filter(isSubmitter);

  async function report(submitter: Enrolment, marked: Marked): Promise<void> {
    const changes = changesOver(store.history(submitter.key).concat(marked.result ?? []));
    for (const student of arrangements.teamOf(submitter)) {
      if (teamWork(student).submitter !== submitter) continue;
      const standing = await standingFor(student, marked);
      writeFeedback(student, standing);
      summary.add(student, standing, changes);
    }
    if (marked.isFresh) summary.marked++;
    onProgress?.(summary.rows.length, state.students.length);
  }

  withdrawUploads(store);
  const pool = await openPool();
  const run = { store, pool, state, exercises, manualMarksOf, variantsOf: studentVariants(imported), rerun };
  try {
    onProgress?.(0, state.students.length);
    await inParallel(submitters, pool.concurrency, attemptChooser(imported, run));
    await markClass({ ...run, state: { ...state, students: submitters } }, report);
  } finally {
    await pool.close();
  }
  summary.sort();
  summary.similar = (await searchClass(imported, store, summary.marked > 0)).length;
  if (scheme.omittedTexts.length > 0)
    warnings.push(`With --automatic-only, ${listOf(scheme.omittedTexts)} is in no total, marked or not.`);
  warnings.push(...(await publishClass(imported, summary)));
  store.writeState({ ...state, run: state.run + 1 });
  return { imported, summary };
}

export async function runBatch(options: BatchOptions): Promise<FinishedBatch> {
  const store = new Store(options.out);
  try {
    const state = stateFor(store, options);
    const imported = await importClass(store, state, await openCourse(state, options), options);
    return await markAndPublish(imported, store, () => poolFor(imported, store, options), options);
  } catch (error) {
    if (!["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new GradeError(
      "The disk is full. The results so far are kept: free some space, and run the same command again.",
    );
  } finally {
    store.release();
  }
}

export interface ClassMarks {
  maxScore: number;
  /** A student who is held or excused has no total. */
  students: { id: string; name: string; total?: number; flags: Flag[] }[];
}

/** Marks a class into the folder `out`, as `grade batch` does. */
export async function batch(options: BatchOptions): Promise<ClassMarks> {
  const { maxScore, rows } = (await runBatch(options)).summary;
  return {
    maxScore,
    students: rows.map(({ student: { id, name }, total, flags }) => ({ id, name, total, flags })),
  };
}
