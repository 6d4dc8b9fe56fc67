/**
 * Grading could not run, for a reason that the user can mend: one line that names the cause and the remedy.
 * It ends a command with status 2, and is never recorded as a student's zero.
 */
export class GradeError extends Error {}

/** A submission that cannot be opened at all: a broken zip, or one past a limit. */
export class UnreadableSubmission extends GradeError {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The packages for notebooks leave out the libraries that npm installs. */
const NPM_LIBRARY = /'(esbuild|tinypool|bullmq|ioredis)'/;

/** What to tell the user of an error that they can mend. Any other is the grader's own fault. */
export function explained(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof GradeError || "syscall" in error) return error.message;
  const library =
    "code" in error && /MODULE_NOT_FOUND/.test(String(error.code)) && NPM_LIBRARY.exec(error.message);
  if (!library) return undefined;
  return (
    `This needs ${library[1]}, which comes only with the npm package of bayes-grader. Install that, and use its "grade". ` +
    "Without it, you can check work against the built-in course or a student edition."
  );
}

/** A course whose files do not compile. */
export class FaultyCourse extends GradeError {}

/** A fault that is not one submission's, so a batch stops and does not go on to the next. */
export class RunStopped extends GradeError {}

export class NoIsolation extends RunStopped {
  constructor() {
    super(
      "This machine cannot isolate students' code, which could then read or change your files. " +
        `${process.platform === "win32" ? "Mark under WSL 2" : "Install bubblewrap"} (see docs/isolation.md), or accept the risk with --no-sandbox.`,
    );
  }
}

/** The interpreter for a language is absent, or does not start. */
export class MissingInterpreter extends GradeError {}

/** A process that had one launch for its work, and did not get through it. */
export class RunCutShort extends Error {}
