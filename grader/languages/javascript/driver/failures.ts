import type { DriverFailure, Frame } from "../../../core/protocol.ts";

export class NotAFunction extends Error {}

/** The packages that were looked for in vain, even if the error was caught. */
export const lacking = new Set<string>();

export class MissingPackage extends Error {
  constructor(readonly packageName: string) {
    super(`Cannot find package '${packageName}'`);
    lacking.add(packageName);
  }
}

export class ParseError extends SyntaxError {
  constructor(
    message: string,
    readonly frame: Frame,
  ) {
    super(message);
  }
}

/** The name under which a file of the submission is compiled. It can be found in a stack whatever the path holds. */
export const scriptName = (path: string): string => `submission:${encodeURIComponent(path)}`;

function framesOf(error: Error): Frame[] {
  const found = String(error.stack).matchAll(/^ +at .*\bsubmission:([^:\s]+):(\d+):\d+\)?$/gm);
  const frames = [...found]
    .map(([, path, line]): Frame => [decodeURIComponent(path), Number(line)])
    .reverse();
  return error instanceof ParseError ? [...frames, error.frame] : frames;
}

export function describeError(error: unknown): DriverFailure {
  if (!(error instanceof Error)) {
    return {
      kind: "exception",
      message: `Thrown: ${typeof error === "object" ? "an object" : String(error)}`,
    };
  }
  if (error instanceof NotAFunction) return { kind: "not-a-function", message: error.message };
  return {
    kind: /^Array buffer allocation failed/.test(error.message) ? "crash" : "exception",
    message: `${error.name}: ${error.message}`.slice(0, 2000),
    frames: framesOf(error),
    missingPackage: error instanceof MissingPackage ? error.packageName : undefined,
  };
}
