/** A live kernel, standing in for a file that has already run. */

import { isAbsolute, relative } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import type { Language } from "../../../core/language.ts";
import { isInside } from "../../../core/paths.ts";
import type { Definition, Failure, Program, Reply, Subject } from "../../../core/program.ts";
import type { DriverFailure, Frame } from "../../../core/protocol.ts";
import { readFileInside } from "../../../core/read-inside.ts";
import { callRequest } from "../../../execution/runner/call-request.ts";
import { SourceMap } from "../../../execution/runner/source-map.ts";
import type { Kernel } from "./connection.ts";
import { type KernelRequest, OWN_FRAME } from "./protocol.ts";

/** What reports call the file. */
export const KERNEL_FILE = "your session";

const NAMES_SECONDS = 30;
/** A kernel cannot be stopped within a request, so calls go in growing batches: a judge may want only the first. */
const BATCH_GROWTH = 8;

/** The kernel's cells are not at hand, so each line that a failure passed through becomes a cell. */
function placed(failure: DriverFailure, language: Language): Failure {
  const frames = (failure.frames ?? []) as [...Frame, code?: string][];
  const cells = frames.map(([, firstLine, code]) => ({ code: String(code ?? "").split("\n")[0], firstLine }));
  const renumbered = frames.map(([path], at): Frame => [path === OWN_FRAME ? KERNEL_FILE : path, at + 1]);
  return new SourceMap({ language, path: KERNEL_FILE, cells }, []).failure(
    { ...failure, frames: renumbered },
    "/",
  );
}

async function definitionsIn(kernel: Kernel): Promise<Definition[]> {
  const [reply] = (await kernel.ask({ op: "names" }, NAMES_SECONDS)).replies;
  if (!reply || reply.failure)
    throw new GradeError(`Cannot list your variables. ${reply?.failure?.message ?? ""}`.trimEnd());
  return (reply.value as [string, boolean][]).map(([name, blank]) => ({
    name,
    blank,
    place: { file: KERNEL_FILE },
  }));
}

/** `folder` is the kernel's working folder. */
export async function kernelProgram(kernel: Kernel, folder: string): Promise<Program> {
  const { language } = kernel;
  const definitions = await definitionsIn(kernel);
  const told = new Set<string>();
  let free: Promise<unknown> = Promise.resolve();

  function subject(name: string, cpuSeconds: number): Subject {
    const timeUp: Reply = {
      failure: {
        kind: "timeout",
        message: `It did not finish within the task's ${cpuSeconds} s of CPU time.`,
      },
    };
    let left = cpuSeconds;

    async function exchange(request: KernelRequest, expected: number): Promise<Reply[]> {
      if (left <= 0) return [timeUp];
      const { replies, seconds, isTimeUp } = await kernel.ask(request, left);
      left = isTimeUp ? 0 : left - seconds;
      for (const notice of replies.flatMap(({ notices = [] }) => notices)) told.add(notice);
      const given = replies.map(
        (reply): Reply =>
          reply.failure ? { failure: placed(reply.failure, language) } : { value: reply.value },
      );
      return given.length < expected ? [...given, timeUp] : given;
    }

    function inTurn(request: KernelRequest, expected: number): Promise<Reply[]> {
      const turn = free.then(() => exchange(request, expected));
      free = turn;
      return turn;
    }

    return {
      language,
      name,
      read: async (adapter) => (await inTurn({ op: "read", name, adapter }, 1))[0],
      async *call(request) {
        for (let at = 0, size = 1; at < request.calls.length; at += size, size *= BATCH_GROWTH) {
          const calls = request.calls.slice(at, at + size);
          for (const reply of await inTurn(
            callRequest(name, language, { ...request, calls }),
            calls.length,
          )) {
            yield reply;
            if (reply.failure?.kind === "timeout" || reply.failure?.kind === "crash") return;
          }
        }
      },
      readFile: (path, maxBytes) =>
        readFileInside(
          folder,
          isAbsolute(path) && isInside(folder, path) ? relative(folder, path) : path,
          maxBytes,
        ),
    };
  }

  return {
    load: async () => ({ definitions, problems: [] }),
    subject,
    notices: () => [...told].map((message) => ({ kind: "other", message })),
    async close() {
      await free;
    },
  };
}
