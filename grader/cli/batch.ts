import { SingleBar } from "cli-progress";
import { GradeError } from "../core/errors.ts";
import { limitHeapGrowth } from "../core/start-up/heap.ts";
import { listOf, shorten } from "../core/words.ts";
import { terminalStyle } from "../reports/terminal/style.ts";
import { type BatchOptions, runBatch } from "../workflows/class/batch.ts";
import { terminalSummary } from "../workflows/class/publish/terminal-summary.ts";
import { complain } from "./options.ts";

/** By this many students, the code that marks them has been loaded. */
const STUDENTS_TO_WARM_UP = 50;

/** `grade batch [SOURCE] --out DIR`. */
export async function batchCommand(
  source: string | undefined,
  options: BatchOptions & { withoutOptional?: boolean },
): Promise<void> {
  const bar = new SingleBar({
    format: "Marking {bar} {value}/{total}, {eta_formatted} left",
    clearOnComplete: true,
    etaBuffer: 50,
    linewrap: true,
    barCompleteChar: "█",
    barIncompleteChar: "░",
  });
  const { imported, summary } = await runBatch({
    ...options,
    source,
    withOptional: options.withoutOptional ? false : options.withOptional,
    onProgress(done, total) {
      if (done === 0) bar.start(total, 0);
      else bar.update(done);
      if (done >= STUDENTS_TO_WARM_UP) limitHeapGrowth();
    },
    onMessage(message) {
      // Takes the place of the progress bar, which is drawn again below.
      if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
      complain(message);
    },
  }).finally(() => bar.stop());
  process.stdout.write(terminalSummary(imported, summary, options.out, terminalStyle()));
  const faults = summary.rows.flatMap(({ student, flags }) =>
    flags
      .filter(({ name, holds }) => name === "not-marked" && holds)
      .map(({ detail }) => ({ id: student.id, detail })),
  );
  if (faults.length === 0) return;
  const [{ detail }] = faults;
  const ids = faults.filter((fault) => fault.detail === detail).map(({ id }) => id);
  const others = faults.length > ids.length ? " The others are listed above." : "";
  throw new GradeError(
    `${shorten(listOf(ids), 200)} could not be marked. ${detail} Then run the same command again.${others}`,
  );
}
