import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { keep, recall } from "../../core/cache/entries.ts";
import { GradeError } from "../../core/errors.ts";
import type { Interpreter } from "../../core/language.ts";
import type { Decoy, Level, Plan } from "./level.ts";
import { privateFolder } from "./temporary-folders.ts";

const TIME_LIMIT_MS = 60_000;

/** Runs a plan with no files, and throws unless it prints `ok`. */
async function expectOk(level: Level, plan: Pick<Plan, "interpreter" | "args" | "drivers" | "hidden">) {
  const defaults = {
    isDriver: false,
    env: {},
    files: [],
    cwd: "work",
    memoryMb: 1024,
    replyDescriptor: 1 as const,
  };
  const launched = await level.start({ ...plan, ...defaults });
  const timer = setTimeout(() => launched.stop(), TIME_LIMIT_MS);
  try {
    const [output, exit] = await Promise.all([text(launched.replies), launched.exited]);
    if (output.trim().endsWith("ok")) return;
    throw new Error(exit.stderr.trim().split("\n").at(-1) || `It ended with ${exit.signal ?? exit.code}`);
  } finally {
    clearTimeout(timer);
    await launched.stop();
  }
}

const DECOY_CHECK = 'if [ -r "$0" ]; then echo "A hidden file could be read" >&2; else echo ok; fi';

export async function withDecoy<Result>(use: (decoy: Decoy) => Promise<Result>): Promise<Result> {
  const shown = privateFolder();
  try {
    const hidden = join(shown, "hidden");
    const file = join(hidden, "decoy");
    mkdirSync(hidden);
    writeFileSync(file, "");
    // Open to every user, so that only the level's own hiding can stop the reading.
    for (const each of [shown, hidden, file]) chmodSync(each, 0o755);
    return await use({ shown, hidden, file });
  } finally {
    // The student's process waits for this, and a busy grader would drag out the many steps of `removeFolder`.
    rmSync(shown, { recursive: true, force: true });
  }
}

/** Throws unless a process starts, and cannot read a decoy that the user running the grader can. */
export const selfTest = (level: Level, hidden: string[]): Promise<void> =>
  withDecoy((decoy) =>
    expectOk(level, {
      interpreter: { command: "/bin/sh", runtime: [], libraries: [], env: {} },
      args: ["-c", DECOY_CHECK, decoy.file],
      drivers: decoy.shown,
      hidden: [...hidden, decoy.hidden],
    }),
  );

/** Throws `GradeError` unless the interpreter works in the sandbox. A success is remembered. */
export async function tryInterpreter(level: Level, interpreter: Interpreter, plan: Plan): Promise<void> {
  const key = ["trial", level.name, interpreter.fingerprint, interpreter.runtime];
  if (recall(key)) return;
  try {
    await expectOk(level, { ...plan, args: interpreter.language.interpreter.trial });
  } catch (error) {
    throw new GradeError(
      `${interpreter.command} does not start in the ${level.name} sandbox: ${(error as Error).message}. ` +
        "Use another installation of it or, for code that you trust, set BAYES_GRADER_ISOLATION=none.",
    );
  }
  await keep(key, true);
}
