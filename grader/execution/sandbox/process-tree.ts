import { existsSync, readdirSync, readFileSync } from "node:fs";
import { unlessThrown } from "../../core/unless-thrown.ts";

const TICKS_PER_SECOND = 100;

/** A file under /proc, or nothing if its process has just ended. */
export const readProc = (path: string): string =>
  unlessThrown(() => readFileSync(`/proc/${path}`, "latin1")) ?? "";

/** A number from a /proc file of `Name: value` lines. Where a line holds several, the first. */
export const fieldOf = (text: string, name: string): number =>
  Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(text)?.[1]);

/** Every process whose status has this value in this field. */
export const processesWith = (field: "Uid" | "PPid", value: number): number[] =>
  readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid > 0 && fieldOf(readProc(`${pid}/status`), field) === value);

const KERNEL_LISTS_CHILDREN = existsSync("/proc/thread-self/children");

export function childrenOf(pid: number): number[] {
  if (!KERNEL_LISTS_CHILDREN) return processesWith("PPid", pid);
  const threads = unlessThrown(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  return threads.flatMap((thread) =>
    readProc(`${pid}/task/${thread}/children`).split(" ").filter(Boolean).map(Number),
  );
}

/** A process and its descendants, parents first. */
export const processTree = (pid: number): number[] => [pid, ...childrenOf(pid).flatMap(processTree)];

/** The CPU time of these processes, and of the children that they have waited for. */
export function cpuSecondsOf(pids: number[]): number {
  let ticks = 0;
  for (const pid of pids) {
    const stat = readProc(`${pid}/stat`);
    // utime, stime, cutime and cstime, counted from after the name, which may hold spaces.
    const times = stat.slice(stat.lastIndexOf(")") + 2).split(" ", 15);
    for (const time of times.slice(11)) ticks += Number(time);
  }
  return ticks / TICKS_PER_SECOND;
}

/** Signals a process, or a group by its negated id, unless it has already gone. */
export function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (!["ESRCH", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}
