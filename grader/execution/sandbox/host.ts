import { accessSync, constants, existsSync, lstatSync, statSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";

/** What this system offers for controlling a process. */
export interface Host {
  proc: boolean;
  processGroups: boolean;
  prlimit?: string;
  /** Windows' program for ending a process with its descendants. */
  taskkill?: string;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    // Python from the Microsoft Store is an alias that runs, but that `stat` cannot follow.
    return process.platform === "win32" ? !lstatSync(path).isDirectory() : statSync(path).isFile();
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

/** `BAYES_GRADER_PORTABLE=1` makes any system behave as one without them, /proc or prlimit. */
export const hasProcessGroups = (): boolean =>
  process.platform !== "win32" && !process.env.BAYES_GRADER_PORTABLE;

export function detectHost(): Host {
  if (!hasProcessGroups()) {
    const { SystemRoot } = process.env;
    const taskkill = SystemRoot && join(SystemRoot, "System32", "taskkill.exe");
    return { proc: false, processGroups: false, taskkill };
  }
  return { proc: existsSync("/proc/self/stat"), processGroups: true, prlimit: findTool("prlimit") };
}
