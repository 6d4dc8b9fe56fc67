/** Folders that do not outlast the run that made them, however it ends. */

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { remember } from "../../core/memo.ts";
import { filesIn } from "../../core/paths.ts";
import { unlessThrown } from "../../core/unless-thrown.ts";
import { startGuard } from "./guard.ts";
import { hasProcessGroups } from "./host.ts";

const RETRY_PAUSES_MS = [50, 150, 400, 0];
const OF_A_RUN = /^bayes-grader-run-(\d+)-/;
/** How this run's folders start, by the folder that holds them. */
const prefixes = new Map<string, string>();

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Where no shell can outlive the grader, as on Windows, the next run tidies up. */
function removeLeftovers(parent: string): void {
  for (const folder of filesIn(parent, OF_A_RUN)) {
    const pid = Number(OF_A_RUN.exec(basename(folder))?.[1]);
    // It may still be in use, or be another user's.
    if (hasEnded(pid)) unlessThrown(() => rmSync(folder, { recursive: true }));
  }
}

function newPrefix(parent: string): string {
  // Threads share a process id, and so may containers that share this folder.
  const prefix = join(parent, `bayes-grader-run-${process.pid}-${Math.random().toString(36).slice(2)}-`);
  if (hasProcessGroups()) startGuard('echo; read -r _; rm -rf "$1"*', [prefix]);
  else removeLeftovers(parent);
  return prefix;
}

/** A new folder that only this user can enter. */
export function privateFolder(parent: string = tmpdir()): string {
  const real = realpathSync.native(parent);
  return mkdtempSync(remember(prefixes, real, () => newPrefix(real)));
}

/** Never fails. Windows locks a folder that a stray process is in, and that must not cost the marks. */
export async function removeFolder(folder: string): Promise<void> {
  // The `maxRetries` of `rm` applies at every depth, and so multiplies into minutes.
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await rm(folder, { recursive: true, force: true });
    } catch {
      await delay(pause);
    }
  }
}

export async function withPrivateFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = privateFolder();
  try {
    return await use(folder);
  } finally {
    await removeFolder(folder);
  }
}
