import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const KEPT_DAYS = 30;

export const cacheFolder = (): string =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "bayes-grader");

/** Whether a cached file is there to use. It decides what is run, so another user's (as under sudo) is not. */
export function isOwn(file: string): boolean {
  try {
    const { uid } = statSync(file);
    return uid === (process.getuid?.() ?? uid);
  } catch {
    return false;
  }
}

export function readOwn(file: string): Buffer | undefined {
  try {
    return isOwn(file) ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/** Puts off the day when `removeStale` takes this. */
export function markInUse(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // Nothing is removed from a read-only cache either.
  }
}

/** Removes what has lain untouched in a folder of the cache for a month. */
export function removeStale(folder: string): void {
  const oldest = Date.now() - KEPT_DAYS * 86_400_000;
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    try {
      if (statSync(path).mtimeMs < oldest) rmSync(path, { recursive: true });
    } catch {
      // Another run got there first, or it is another user's.
    }
  }
}
