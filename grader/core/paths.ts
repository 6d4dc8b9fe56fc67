import { readdirSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from "node:path";

/** Whether `path` is `folder` or lies under it, by their spelling alone. */
export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps !== ".." && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

/** A path and each folder above it. */
export const ancestry = (path: string): string[] =>
  dirname(path) === path ? [path] : [path, ...ancestry(dirname(path))];

/** Undefined for a path that does not exist. */
export function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

export const absolutePaths = (list = ""): string[] =>
  list.split(delimiter).filter((path) => isAbsolute(path));

/** Orders paths whose last steps differ by a version number. */
export const newestFirst = (a: string, b: string): number =>
  basename(b).localeCompare(basename(a), "en", { numeric: true });

export const filesIn = (folder: string, pattern: RegExp): string[] => {
  try {
    return readdirSync(folder).flatMap((name) => (pattern.test(name) ? [join(folder, name)] : []));
  } catch {
    return [];
  }
};
