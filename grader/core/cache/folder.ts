import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { unlessThrown } from "../unless-thrown.ts";

const KEPT_DAYS = 30;

/** A container may run as a user whom the system does not know, and who has no home. */
export const homeFolder = (): string => unlessThrown(homedir) ?? "/nonexistent";

export const cacheFolder = (): string =>
  join(process.env.XDG_CACHE_HOME || join(homeFolder(), ".cache"), "bayes-grader");

/** A cached file, if there is one. It decides what is run, so another user's (as under sudo) is ignored. */
export const readOwn = (file: string): Buffer | undefined =>
  unlessThrown(() =>
    process.getuid && statSync(file).uid !== process.getuid() ? undefined : readFileSync(file),
  );

/** Puts off the day when `removeStale` takes this, if it is there and the cache can be written. */
export const markInUse = (path: string): void => unlessThrown(() => utimesSync(path, new Date(), new Date()));

/** Removes what has lain untouched in a folder of the cache for a month. */
export function removeStale(folder: string): void {
  const oldest = Date.now() - KEPT_DAYS * 86_400_000;
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    // Another run may get there first, or it may be another user's.
    unlessThrown(() => statSync(path).mtimeMs < oldest && rmSync(path, { recursive: true }));
  }
}
