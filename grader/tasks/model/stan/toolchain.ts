/** CmdStan, and a sandbox in which it can be seen. */
import { statSync } from "node:fs";
import { join } from "node:path";
import { compareBy } from "../../../core/compare-by.ts";
import { MissingInterpreter } from "../../../core/errors.ts";
import { type Interpreter, interpreterOf, type Language } from "../../../core/language.ts";
import type { LaunchRequest, Machine } from "../../../core/launcher.ts";
import type { FileReply } from "../../../core/program.ts";
import { openProgram } from "../../../execution/runner/open-program.ts";
import { findInterpreter } from "../../../execution/sandbox/interpreter.ts";
import { LANGUAGES } from "../../../languages/registry.ts";
import { failed, type ModelFailed } from "../forms/model.ts";

const MEMORY_MB = 4096;

export interface Toolchain {
  machine: Machine;
  /** The one whose sandbox shows CmdStan and its compiler. */
  interpreter: Interpreter;
  /** Changes with CmdStan, its settings and the environment around it. */
  stamp: unknown;
}

export const missingTool = (message: string, output?: string): ModelFailed =>
  failed({ kind: "exception", cause: "missing-tool", message, output });

/** That of the answer's own language, if it has one. */
export async function findToolchain(machine: Machine, own?: Language): Promise<Toolchain> {
  const hosts = LANGUAGES.filter(({ driver }) => driver.hostsStan).sort(compareBy((host) => host !== own));
  for (const host of hosts) {
    const found = await findInterpreter(host, interpreterOf(host, machine.interpreters)).catch((error) => {
      if (!(error instanceof MissingInterpreter)) throw error;
    });
    const folder = found?.env.CMDSTAN;
    if (!folder) continue;
    const times = ["bin", "makefile", "make/local"].map(
      (part) => statSync(join(folder, part), { throwIfNoEntry: false })?.mtimeMs,
    );
    return { machine, interpreter: found, stamp: [folder, times, found.env.CXX, found.fingerprint] };
  }
  throw missingTool(
    "A Stan program needs CmdStan, which was not found. Install it with cmdstanpy or cmdstanr, activate its conda environment, or set CMDSTAN to its folder.",
  );
}

/** A sandbox that holds none of a submission's files. */
export interface Shell {
  /** Writes some files, and runs a script of ours. Throws `ModelFailed` at a limit. */
  run(script: string, files?: Record<string, string>): Promise<{ status: number; output: string }>;
  readFile(path: string, maxBytes: number): Promise<FileReply>;
  close(): Promise<void>;
}

/** `seconds` of CPU time are for all of its scripts together. */
export function openShell(
  { machine, interpreter: { language: host } }: Toolchain,
  seconds: number,
  { files = [], shown }: Partial<Pick<LaunchRequest, "files" | "shown">>,
): Shell {
  // This line means the same in every host.
  const cells = [{ code: "shell = 1", firstLine: 1 }];
  const program = openProgram(
    { language: host, path: `shell.${host.starters[0].extension}`, cells },
    { ...machine, files, shown, seed: 1, loadSeconds: 60, memoryMb: MEMORY_MB },
  );
  const subject = program.subject("shell", seconds);
  return {
    async run(script, texts = {}) {
      const options = { files: Object.entries({ ...texts, "script.sh": `exec 2>&1\n${script}\n` }) };
      const reply = await subject.read({ name: "shell", options });
      if (reply.failure?.kind === "exception")
        throw missingTool(`Stan cannot be run. ${reply.failure.message}`);
      if (reply.failure) throw failed(reply.failure);
      return reply.value as { status: number; output: string };
    },
    readFile: subject.readFile,
    close: () => program.close(),
  };
}
