import { realpathSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";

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
