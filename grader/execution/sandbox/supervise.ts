import { type ChildProcess, type IOType, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import type { Exit, Launched, Limit } from "../../core/launcher.ts";
import { type Watched, watchLimits } from "./limits.ts";
import { cpuSecondsOf } from "./process-tree.ts";

const STDERR_TAIL = 4096;
/** A process that escaped a weak level can hold standard error open for ever. */
const DRAIN_MS = 500;
/** How long a reading of CPU time stands. The kernel counts in steps of 10 ms, and most requests take less. */
const CPU_READING_MS = 20;

export type Ending = Omit<Exit, "stderr">;

/** A started driver's ends of its descriptors. */
export interface Channels {
  requests: Writable;
  replies: Readable;
  /** The end of standard error, to be asked for once the process has ended. */
  stderr(): Promise<string>;
  ended: Promise<Ending>;
}

/** What differs between the levels once a driver runs. */
export interface Control extends Pick<Launched, "readFile"> {
  /** Undefined where the system does not tell. */
  watched?: Watched;
  /** Ends the driver and all that it started. */
  kill(): void;
  cleanUp(): Promise<void>;
}

const ignore = (): void => {};

/** Keeps replies until they are read, and ends without an error. Node drops a child's unread output at its exit. */
export function buffered(stream: Readable): Readable {
  const kept = new PassThrough();
  return stream.once("close", () => kept.end()).pipe(kept, { end: false });
}

/** Drains a stream, so that its writer never blocks, and keeps the end of it. */
export function keepTail(stream: Readable): () => Promise<string> {
  let tail = "";
  stream.setEncoding("utf8").on("data", (text) => {
    tail = (tail + text).slice(-STDERR_TAIL);
  });
  const drained = new Promise((resolve) => stream.on("error", ignore).once("close", resolve));
  return async () => {
    await Promise.race([drained, delay(DRAIN_MS, undefined, { ref: false })]);
    stream.destroy();
    return tail;
  };
}

/** A wrapper reports a death by signal as the status 128 plus its number. */
export function endingOf(status: number): Ending {
  const name = Object.entries(constants.signals).find(([, number]) => number === status - 128)?.[0];
  return name ? { code: null, signal: name } : { code: status, signal: null };
}

export interface Spawning {
  cwd?: string;
  env: Record<string, string>;
  detached: boolean;
  replyDescriptor: 1 | 3;
  /** How many more pipes to open, from descriptor 4. */
  extraPipes?: number;
}

export async function spawnDriver(
  [command, ...args]: string[],
  { replyDescriptor, extraPipes = 0, ...options }: Spawning,
): Promise<Channels & { child: ChildProcess; pid: number }> {
  const replying = (descriptor: number): IOType => (descriptor === replyDescriptor ? "pipe" : "ignore");
  const stdio = ["pipe", replying(1), "pipe", replying(3), ...Array(extraPipes).fill("pipe")];
  const child = spawn(command, args, { ...options, stdio, windowsHide: true });
  for (const stream of child.stdio ?? []) stream?.on("error", ignore);
  if (child.pid === undefined) {
    const [error] = await once(child, "error");
    // On Windows, its pipes would stay open and keep the grader from exiting.
    for (const stream of child.stdio ?? []) stream?.destroy();
    throw error;
  }
  return {
    child,
    pid: child.pid,
    requests: child.stdin as Writable,
    replies: buffered(child.stdio[replyDescriptor] as Readable),
    stderr: keepTail(child.stderr as Readable),
    ended: once(child, "exit").then(([code, signal]) => ({ code, signal })),
  };
}

/** Holds a driver to its limits, and leaves nothing running once it has ended. */
export function supervise(channels: Channels, { watched, kill, cleanUp, ...control }: Control): Launched {
  const { requests, replies } = channels;
  let running = true;
  let breach: Limit | undefined;
  let cpuSeconds = 0;
  let readAt = -Infinity;
  let stopped: Promise<void> | undefined;
  const stopWatching =
    watched &&
    watchLimits(watched, (limit) => {
      breach = limit;
      kill();
    });
  const exited = channels.ended.then(async (ending): Promise<Exit> => {
    running = false;
    stopWatching?.();
    kill();
    const stderr = await channels.stderr();
    return breach ? { code: null, signal: "SIGKILL", stderr, breach } : { ...ending, stderr };
  });
  async function stop(): Promise<void> {
    if (running) kill();
    await exited;
    requests.destroy();
    replies.resume();
    await cleanUp();
  }
  return {
    requests,
    replies,
    exited,
    cpuSeconds() {
      if (!watched) return undefined;
      if (running && performance.now() - readAt >= CPU_READING_MS) {
        cpuSeconds = Math.max(cpuSeconds, cpuSecondsOf(watched.processes()));
        readAt = performance.now();
      }
      return cpuSeconds;
    },
    readFile: control.readFile,
    stop: () => (stopped ??= stop()),
  };
}
