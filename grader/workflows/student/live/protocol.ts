/*
 * A kernel, such as Jupyter's or RStudio's, starts `grade live` and keeps it. The two take turns, a line at a time.
 * The kernel sends a `Command`. The grader then sends requests as it would to a driver, each with its seconds of CPU
 * time, and the kernel answers each with the driver's replies and then `Spent`. The last request is `Done`.
 */

import type { Request } from "../../../core/protocol.ts";

export interface Command {
  command: "check" | "hint" | "show" | "pack";
  /** An exercise, a sheet or a task. */
  name: string;
  /** The kernel's working folder. */
  folder: string;
  course?: string;
  student?: string;
  seed?: number;
  /** For `hint`. */
  all?: boolean;
  /** For `pack`: the saved work, and the zip to write. */
  path?: string;
  out?: string;
}

export type KernelRequest = Extract<Request, { op: "names" | "read" | "call" }>;

/** It is not marked as a reply. Replies are missing if the time ran out. */
export interface Spent {
  seconds: number;
  isTimeUp: boolean;
}

/** What a command gives, to be shown in either form. */
export interface Shown {
  text: string;
  html: string;
  score?: number;
  maxScore?: number;
}

export type Done = { op: "done" } & (Shown | { error: string });

/** The path of a frame in the kernel's own cells. Such a frame has its line of code as a third item. */
export const OWN_FRAME = "";
