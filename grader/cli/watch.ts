import { realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import type { Course } from "../course/course.ts";
import { GradeError, messageOf } from "../errors.ts";
import { openSubmission } from "../intake/open-submission.ts";
import { formatOf } from "../intake/read-source.ts";
import { createGrader } from "../marking/grader.ts";
import type { Job } from "../marking/job.ts";
import { terminalStyle } from "../report/terminal-style.ts";
import { createRemarker, type Update } from "../study/remarker.ts";
import { watchFolder } from "../study/watch-folder.ts";
import { complain, type ExitStatus, interpretersOf, print, printJson } from "./options.ts";
import {
  type CheckOptions,
  hasWork,
  nothingFound,
  statusOf,
  studentReport,
  writeReports,
} from "./outcome.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";

/** Runs `work` one at a time. Requests that come while it runs are merged into one more run. */
function oneAtATime(work: () => Promise<void>): () => void {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work();
    }
    isRunning = false;
  };
}

const warn = (error: unknown): void => complain(messageOf(error));

/** `grade --watch`. It ends on Ctrl-C, with the status of the last marking. */
export async function watch(
  course: Course,
  job: Job,
  options: CheckOptions,
  isBare: boolean,
): Promise<ExitStatus> {
  // A mistyped path is an error at once, not something to wait for.
  await (await openSubmission(job.submission, [])).close();
  const target = realpathSync(job.submission);
  const grader = createGrader(course, { interpreters: interpretersOf(options), reuse: true });
  const remark = createRemarker(course, grader, job);
  const ownsScreen = process.stdout.isTTY && !options.json;
  const pending = { everything: true, code: false };
  const state = { status: 2 as ExitStatus, shown: "", isStopping: false };

  async function show({ result, fresh }: Update, everything: boolean): Promise<void> {
    if (ownsScreen) process.stdout.write(CLEAR_SCREEN);
    if (!hasWork(result)) throw nothingFound(course, job, result, options);
    state.status = statusOf(result);
    await writeReports(course, result, options);
    if (options.json) printJson(result, 0);
    else print(await studentReport(course, result, options, isBare, everything ? undefined : fresh));
  }

  function prompt(): void {
    if (options.json) return;
    const keys = process.stdin.isTTY ? "Enter marks everything again, Ctrl-C stops." : "Ctrl-C stops.";
    print(
      `\n${terminalStyle().paint.dim(`${new Date().toTimeString().slice(0, 8)}  Watching for saves. ${keys}`)}\n\n`,
    );
  }

  const markAgain = oneAtATime(async () => {
    const { everything, code } = pending;
    Object.assign(pending, { everything: false, code: false });
    try {
      const update = state.isStopping ? undefined : await remark(everything);
      if (!update || state.isStopping) return;
      // Our own output may land in a file that the work names. Printing it again would never end.
      const shown = JSON.stringify(update.result);
      if (shown === state.shown && !everything && !code) return;
      state.shown = shown;
      await show(update, everything);
    } catch (error) {
      if (state.isStopping) return;
      const shown = messageOf(error);
      if (shown === state.shown && !everything && !code) return;
      if (!(error instanceof GradeError)) warn("The grader itself failed, so no mark was given.");
      Object.assign(state, { status: 2, shown });
      warn(error);
    }
    prompt();
  });

  const stopWatching = watchFolder(statSync(target).isDirectory() ? target : dirname(target), {
    changed(paths) {
      pending.code ||= paths.some((path) => formatOf(path) !== undefined);
      markAgain();
    },
    failed: warn,
  });
  if (process.stdin.isTTY) {
    createInterface({ input: process.stdin, terminal: false }).on("line", () => {
      pending.everything = true;
      markAgain();
    });
  }
  markAgain();

  await new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
    process.stdout.once("error", stop);
  });
  state.isStopping = true;
  await Promise.all([stopWatching(), grader.close()]);
  // A marking that is under way would go on to launch its next process.
  return process.exit(state.status);
}
