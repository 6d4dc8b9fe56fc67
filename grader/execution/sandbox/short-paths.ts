/** Windows starts no process in a folder whose path is over 258 characters, and few programs there open a longer one. */

import { dirname, join, relative } from "node:path";
import { ancestry, isInside } from "../../core/paths.ts";
import type { Plan } from "./level.ts";

/** This leaves room for the names of the files in it. */
const LONGEST_FOLDER = 190;

export interface Shortened {
  plan: Plan;
  /** Where a path of the working folder now lies. */
  moved(path: string): string;
}

/** Leaves out as many of the folders above the code as it takes. Files elsewhere stay where they are. */
export function withShortPaths(plan: Plan, scratch: string): Shortened {
  const fitsBelow = (top: string) => join(scratch, "work", relative(top, plan.cwd)).length <= LONGEST_FOLDER;
  const top = ancestry(plan.cwd).slice(0, -1).findLast(fitsBelow) ?? plan.cwd;
  if (dirname(top) === ".") return { plan, moved: (path) => path };
  const move = (path: string) => (isInside(top, path) ? join("work", relative(top, path)) : path);
  // Of two files that now share a path, the one that was near the code is copied last.
  const files = plan.files
    .toSorted((a, b) => Number(isInside(top, a.to)) - Number(isInside(top, b.to)))
    .map(({ from, to }) => ({ from, to: move(to) }));
  return {
    plan: { ...plan, cwd: move(plan.cwd), files },
    moved: (path) => (isInside(top, join("work", path)) ? relative(top, join("work", path)) : path),
  };
}
