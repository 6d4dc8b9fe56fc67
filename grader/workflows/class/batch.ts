/** A batch, step by step: import, mark, standings, publish. */

import { availableParallelism } from "node:os";
import { GradeError } from "../../core/errors.ts";
import type { BatchRequest, ImportedClass } from "./import/import-class.ts";
import { importClass } from "./import/import-class.ts";
import { markClass } from "./mark/mark-class.ts";
import type { Pool } from "./mark/pool.ts";
import { localPool } from "./mark/pool.ts";
import { classOnDemand } from "./on-demand.ts";
import { feedbackWriter, publishClass } from "./publish/publish.ts";
import { changesOver } from "./standings/changes.ts";
import { classStandings } from "./standings/class-standings.ts";
import { ClassSummary } from "./standings/class-summary.ts";
import type { Flag } from "./standings/standing.ts";
import { Store } from "./store.ts";

export interface BatchOptions extends BatchRequest {
  out: string;
  /** Submissions to mark at once. The default is one per core. */
  jobs?: number;
  /** The Redis through which workers do the marking. */
  queue?: string;
  /** With false, students' code runs even on a machine that cannot isolate it. */
  sandbox?: boolean;
  onProgress?(done: number, total: number): void;
  /** Hears why a queue is waiting. */
  onMessage?(message: string): void;
}

async function poolFor(
  { course, state, download, exercises }: ImportedClass,
  store: Store,
  options: BatchOptions,
): Promise<Pool> {
  const {
    queue: address,
    jobs = availableParallelism(),
    sandbox = true,
    onMessage: say = () => {},
  } = options;
  if (address !== undefined)
    return (await classOnDemand.queue()).queuePool({ address, exercises, store, say });
  const hidden = [store.folder, ...(download ? [download.source] : [])];
  return localPool(course, { interpreters: state.interpreters, hidden, requireIsolation: sandbox }, jobs);
}

export async function runBatch(
  options: BatchOptions,
): Promise<{ imported: ImportedClass; summary: ClassSummary }> {
  const store = new Store(options.out);
  try {
    const imported = await importClass(store, options);
    const { course, state, exercises } = imported;
    const { maxScore, standingFor } = classStandings(imported, store);
    const [summary, writeFeedback] = [
      new ClassSummary(exercises, maxScore),
      feedbackWriter(course, store, maxScore),
    ];
    const pool = await poolFor(imported, store, options);
    options.onProgress?.(0, state.students.length);
    await markClass({ store, pool, state, exercises }, (student, marked) => {
      const standing = standingFor(student, marked);
      writeFeedback(student, standing);
      summary.add(student, standing, changesOver(store.history(student.key).concat(marked.result ?? [])));
      if (marked.isFresh) summary.marked++;
      options.onProgress?.(summary.rows.length, state.students.length);
    }).finally(() => pool.close());
    summary.sort();
    publishClass(imported, summary, store);
    store.writeState({ ...state, run: state.run + 1 });
    return { imported, summary };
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
  /** A student who is held has no total. */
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
