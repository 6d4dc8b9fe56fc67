import { createInterface } from "node:readline";
import { GradeError, messageOf } from "../core/errors.ts";
import type { Course } from "../course/course.ts";
import { interpretersOf } from "../languages/registry.ts";
import type { Job } from "../marking/job.ts";
import { terminalStyle } from "../reports/terminal/style.ts";
import { formatOf } from "../submissions/read-source.ts";
import { hasWork } from "../workflows/student/check.ts";
import { openForWatching, type Update } from "../workflows/student/recheck.ts";
import { oneAtATime, watchFolder } from "../workflows/student/watch-folder.ts";
import { complain, type ExitStatus, print, printJson } from "./options.ts";
import { type CheckOptions, nothingFound, statusOf, studentReport, writeReports } from "./outcome.ts";
import { showRunning } from "./running-line.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";

const warn = (error: unknown): void => complain(messageOf(error));

/** `grade --watch`. It ends on Ctrl-C, with the status of the last marking. */
export async function watch(
  course: Course,
  job: Job,
  options: CheckOptions,
  isBare: boolean,
): Promise<ExitStatus> {
  const { folder, recheck, close } = await openForWatching(course, job, interpretersOf(options), showRunning);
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
      const update = state.isStopping ? undefined : await recheck(everything);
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

  const stopWatching = watchFolder(folder, {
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
  await Promise.all([stopWatching(), close()]);
  // A marking that is under way would go on to launch its next process.
  return process.exit(state.status);
}
