import { accessSync, constants, existsSync, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";

/** What this system offers for controlling a process. Windows has none of it. */
export interface Host {
  proc: boolean;
  processGroups: boolean;
  prlimit?: string;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The absolute path of a program, given as a path or a name on PATH. Links are not followed. */
export function findProgram(name: string, searchPath = process.env.PATH ?? ""): string | undefined {
  const folders = basename(name) === name ? searchPath.split(delimiter).filter(Boolean) : ["."];
  const endings = process.platform === "win32" ? ["", ".exe"] : [""];
  return folders.flatMap((folder) => endings.map((end) => resolve(folder, name + end))).find(isExecutable);
}

/** A system tool, from the system's folders first: PATH may lead through a student's own. */
export const findTool = (name: string): string | undefined =>
  findProgram(name, ["/usr/bin", "/bin", process.env.PATH].join(delimiter));

/** `BAYES_GRADER_PORTABLE=1` makes any system behave as one with none of these. */
export function detectHost(): Host {
  if (process.platform === "win32" || process.env.BAYES_GRADER_PORTABLE) {
    return { proc: false, processGroups: false };
  }
  return { proc: existsSync("/proc/self/stat"), processGroups: true, prlimit: findTool("prlimit") };
}
