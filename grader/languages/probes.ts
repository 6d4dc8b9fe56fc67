/** Asking an interpreter about its installation. */

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { filesIn } from "../core/paths.ts";
import { condaParts, isCondaEnvironment } from "./conda.ts";

/** The parts of an installation, never its whole prefix, which may be a home or project folder. */
export function installedParts(prefix: string): string[] {
  const conda = isCondaEnvironment(prefix) ? condaParts(prefix) : [];
  return [...filesIn(prefix, /^(lib|lib64|pyvenv\.cfg|Python3?|Resources)$/), ...conda];
}

/** The lines that a script prints after a marker, as start-up files may print too. */
export async function askInterpreter(
  command: string,
  args: string[],
  cwd: string,
  env: object,
): Promise<string[]> {
  const running = promisify(execFile)(command, args, {
    cwd,
    env: { ...process.env, ...env },
    timeout: 60_000,
  });
  running.child.stdin?.end();
  const lines = (await running).stdout.split(/\r?\n/);
  if (!lines.includes("<probe>")) throw new Error("It is another kind of program.");
  return lines.slice(lines.indexOf("<probe>") + 1, lines.indexOf("</probe>"));
}
