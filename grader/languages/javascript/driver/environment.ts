import fs from "node:fs";
import type { Readable, Writable } from "node:stream";
import { seededRandom } from "../../../../reference/random.ts";

/** Replaces `Math.random`, and returns the function that seeds it. */
export function seedableRandom(): (seed: number) => void {
  let seed = 0;
  let random: ReturnType<typeof seededRandom> | undefined;
  Math.random = () => {
    random ??= seededRandom(seed);
    return random();
  };
  return (next) => {
    [seed, random] = [next, undefined];
  };
}

/** Loading them takes a sixth of the driver's start, and few submissions use them. */
const streams = (): typeof import("node:stream") => require("node:stream");

function replaceStream(name: "stdin" | "stdout" | "stderr", create: () => Readable | Writable): void {
  let stream: Readable | Writable | undefined;
  Object.defineProperty(process, name, { configurable: true, get: () => (stream ??= create()) });
}

/** Standard input carries the grader's requests, so the submission gets an empty one. */
function emptyStandardInput(): void {
  const { readFileSync, readSync } = fs;
  const isStdin = (file: unknown): boolean => file === 0 || file === "/dev/stdin";
  replaceStream("stdin", () => Object.assign(streams().Readable.from([]), { fd: 0 }));
  Object.assign(fs, {
    readFileSync(file: string, options?: BufferEncoding) {
      if (!isStdin(file)) return readFileSync(file, options);
      return options ? "" : Buffer.alloc(0);
    },
    readSync: (...args: Parameters<typeof readSync>) => (isStdin(args[0]) ? 0 : readSync(...args)),
  });
}

/** Makes this process look as if Node were running `path`, with no keyboard, no screen and no way out. */
export function prepareEnvironment(path: string): void {
  process.argv = [process.execPath, path];
  process.exit = () => {
    throw new Error("the code called process.exit().");
  };
  emptyStandardInput();
  for (const name of ["stdout", "stderr"] as const) {
    // A real write would queue a callback each time, which a long synchronous loop never lets run.
    replaceStream(name, () => Object.assign(new (streams().Writable)(), { write: () => true }));
  }
  for (const name of ["log", "info", "debug", "warn", "error", "table", "dir"] as const)
    console[name] = () => {};
  Error.stackTraceLimit = 50;
}
