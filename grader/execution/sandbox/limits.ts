import { statfsSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Limit } from "../../core/launcher.ts";
import { fieldOf, readProc } from "./process-tree.ts";

export const MEBIBYTE: number = 2 ** 20;
/** What a submission may write in each of its writable places. */
export const DISK_BYTES: number = 256 * MEBIBYTE;
const MAX_FILES = 100_000;
/** Processes and threads together. A pool with a few threads per core fits. */
export const MAX_TASKS: number = 128 + 4 * availableParallelism();
/** All of a submission's processes together may use this many times the memory of one. */
const TOTAL_MEMORY_FACTOR = 2;
const WATCH_INTERVAL_MS = 100;

/** The options of prlimit that every level uses. A cap on address space would break V8 and OpenBLAS. */
export const memoryLimits = (memoryMb: number): string[] => [`--data=${memoryMb * MEBIBYTE}`, "--core=0"];

export interface Watched {
  processes(): number[];
  memoryMb: number;
  /** File systems in memory that are the submission's alone, with the bytes that each may hold. */
  disks?: [path: string, bytes: number][];
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + (each || 0), 0);

function isOverfull([path, bytes]: [string, number]): boolean {
  try {
    const { blocks, bfree, bsize, files, ffree } = statfsSync(path);
    return (blocks - bfree) * bsize > bytes + MEBIBYTE || files - ffree > MAX_FILES;
  } catch {
    return false;
  }
}

/** The limits that the kernel keeps only for each process, or not on every system, checked for the whole. */
function breach({ processes, memoryMb, disks = [] }: Watched): Limit | undefined {
  const pids = processes();
  const statuses = pids.map((pid) => readProc(`${pid}/status`));
  if (sum(statuses.map((status) => fieldOf(status, "Threads"))) > 2 * MAX_TASKS) {
    return "processes";
  }
  if (disks.some(isOverfull)) return "files";

  const limitKb = TOTAL_MEMORY_FACTOR * memoryMb * 1024;
  const resident = statuses.map((status) => fieldOf(status, "RssAnon") + fieldOf(status, "RssShmem"));
  if (sum(resident) <= limitKb) return undefined;
  // Forked workers share most of their pages. Counting each page once is slower, so it comes second.
  const shares = pids.map((pid, index) => fieldOf(readProc(`${pid}/smaps_rollup`), "Pss") || resident[index]);
  return sum(shares) > limitKb ? "memory" : undefined;
}

/** Reports each time that a submission is past a limit, until the returned function is called. */
export function watchLimits(watched: Watched, onBreach: (limit: Limit) => void): () => void {
  const timer = setInterval(() => {
    const limit = breach(watched);
    if (limit) onBreach(limit);
  }, WATCH_INTERVAL_MS).unref();
  return () => clearInterval(timer);
}
