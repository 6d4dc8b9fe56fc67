import { rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { filledGradebook, type GradebookRow } from "../batch/gradebook.ts";
import { type ClassOutcome, markClass } from "../batch/mark-class.ts";
import { localMarker, type Marker } from "../batch/marker.ts";
import { type BatchRequest, type PreparedBatch, prepareBatch } from "../batch/prepare.ts";
import { classPage, textAnswersPage } from "../batch/reports/class-page.ts";
import { changesCsv, marksCsv } from "../batch/reports/tables.ts";
import { terminalSummary } from "../batch/reports/terminal-summary.ts";
import { GRADEBOOK_FILE, Store } from "../batch/store.ts";
import { GradeError } from "../errors.ts";
import { terminalStyle } from "../report/terminal-style.ts";
import { complain, type ExitStatus } from "./options.ts";

export interface BatchOptions extends BatchRequest {
  out: string;
  jobs?: number;
  queue?: string;
  sandbox: boolean;
}

async function markerFor(batch: PreparedBatch, store: Store, options: BatchOptions): Promise<Marker> {
  const { course, state, download, exercises } = batch;
  if (options.queue !== undefined) {
    const { queueMarker } = await import("../batch/queue/queue-marker.ts");
    const say = (message: string): void => {
      // Takes the place of the progress bar, which is drawn again below.
      if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
      complain(message);
    };
    return queueMarker({ address: options.queue, exercises, store, say });
  }
  const hidden = [store.folder, ...(download ? [download.source] : [])];
  const graderOptions = { interpreters: state.interpreters, hidden, requireIsolation: options.sandbox };
  return localMarker(course, graderOptions, options.jobs ?? availableParallelism());
}

async function markWithProgress(batch: PreparedBatch, store: Store, marker: Marker): Promise<ClassOutcome> {
  const { state, exercises, course, adjustments } = batch;
  const format = "Marking {bar} {value}/{total}, {eta_formatted} left";
  const bar = new SingleBar({
    format,
    clearOnComplete: true,
    etaBuffer: 50,
    linewrap: true,
    barCompleteChar: "█",
    barIncompleteChar: "░",
  });
  bar.start(state.students.length, 0);
  try {
    return await markClass({ store, marker, state, exercises }, course, adjustments, () => bar.increment());
  } finally {
    bar.stop();
    await marker.close();
  }
}

function writeClassReports(
  { course, state, gradebook }: PreparedBatch,
  { summary }: ClassOutcome,
  store: Store,
): void {
  store.write("marks.csv", marksCsv(summary));
  store.write("changes.csv", changesCsv(summary));
  store.write("index.html", classPage(course.title, summary, state.strays));
  store.write("text-answers.html", textAnswersPage(summary));
  // One left from an earlier run would upload outdated marks.
  rmSync(store.path(GRADEBOOK_FILE), { force: true });
  if (!gradebook) return;
  const totals = new Map(summary.rows.map(({ student, total }) => [student, total]));
  const shares = [...gradebook.matches].flatMap(([row, student]): [GradebookRow, number][] => {
    const total = totals.get(student);
    return total === undefined || summary.maxScore === 0 ? [] : [[row, total / summary.maxScore]];
  });
  store.write(GRADEBOOK_FILE, filledGradebook(gradebook, new Map(shares)));
}

/** `grade batch [SOURCE] --out DIR`. */
export async function batch(source: string | undefined, options: BatchOptions): Promise<ExitStatus> {
  const store = new Store(options.out);
  try {
    const prepared = await prepareBatch(store, { ...options, source });
    const outcome = await markWithProgress(prepared, store, await markerFor(prepared, store, options));
    writeClassReports(prepared, outcome, store);
    process.stdout.write(terminalSummary(prepared, outcome, options.out, terminalStyle()));
    store.writeState({ ...prepared.state, run: prepared.state.run + 1 });
    const faults = outcome.summary.rows.flatMap(({ flags }) =>
      flags.filter(({ name, holds }) => name === "not-marked" && holds),
    );
    if (faults.length === 0) return 0;
    throw new GradeError(
      `${faults.length} could not be marked on this machine. ${faults[0].detail} Then run the same command again.`,
    );
  } catch (error) {
    if (!["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new GradeError(
      "The disk is full. The results so far are kept: free some space, and run the same command again.",
    );
  } finally {
    store.release();
  }
}
