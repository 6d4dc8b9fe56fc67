import { readdirSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from "node:path";
import { unlessThrown } from "./unless-thrown.ts";

/** Whether `path` is `folder` or lies under it, by their spelling alone. */
export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps !== ".." && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

/** A path and each folder above it. */
export const ancestry = (path: string): string[] =>
  dirname(path) === path ? [path] : [path, ...ancestry(dirname(path))];

/** Undefined for a path that does not exist. */
export const realPath = (path: string): string | undefined => unlessThrown(() => realpathSync.native(path));

export const absolutePaths = (list = ""): string[] =>
  list.split(delimiter).filter((path) => isAbsolute(path));

/** Orders paths whose last steps differ by a version number. */
export const newestFirst = (a: string, b: string): number =>
  basename(b).localeCompare(basename(a), "en", { numeric: true });

export function filesIn(folder: string, pattern: RegExp): string[] {
  const names = unlessThrown(() => readdirSync(folder)) ?? [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}
