import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { watch } from "chokidar";
import { isPassedOver } from "../../submissions/folders.ts";
import { LIMITS } from "../../submissions/limits.ts";
import { isJunk } from "./work-files.ts";

/** Long enough for an editor to finish one save, or all of a "save all". */
const SETTLE_MS = 15;

export interface FolderEvents {
  /** Called with the paths of a burst of changes, and with none once the whole folder is being watched. */
  changed(paths: string[]): void;
  failed(error: unknown): void;
}

/** Watches the part of a folder that the search for work would enter. Gives a function that stops. */
export function watchFolder(root: string, { changed, failed }: FolderEvents): () => Promise<void> {
  const watcher = watch(root, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    depth: LIMITS.depth,
    ignored(path, stats) {
      const steps = relative(root, path).split(sep);
      if (steps[0] === "" || steps[0] === "..") return false;
      const isEnvironment = stats?.isDirectory() && existsSync(join(path, "conda-meta"));
      return steps.some(isPassedOver) || isJunk(steps.join("/")) || Boolean(isEnvironment);
    },
  });
  const burst = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const flush = (): void => {
    const paths = [...burst];
    burst.clear();
    changed(paths);
  };
  watcher.on("all", (_event, path) => {
    // Only a path that is new to the burst extends it, so a log that never stops growing holds nothing up.
    if (burst.has(path)) return;
    burst.add(path);
    clearTimeout(timer);
    timer = setTimeout(flush, SETTLE_MS);
  });
  watcher.on("ready", flush).on("error", failed);
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}

/** Runs `work` one at a time. Requests that come while it runs are merged into one more run. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work();
    }
    isRunning = false;
  };
}
