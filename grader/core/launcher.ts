import type { Readable, Writable } from "node:stream";
import type { Isolation } from "../../schemas/result.ts";
import type { Interpreters, Language } from "./language.ts";
import type { FileReply } from "./program.ts";

export interface StagedFile {
  /** A regular file on this machine. */
  from: string;
  /** Its path in the working folder, with forward slashes. */
  to: string;
}

/** Within a process's home folder. */
export const MATPLOTLIB_FOLDER = ".matplotlib";

export interface LaunchRequest {
  language: Language;
  /** The interpreter, as a path or a name on PATH. The launcher finds what it needs in order to run. */
  interpreter: string;
  /** Options for the interpreter, before the driver. */
  options: string[];
  /** The driver's main file. Its whole folder is readable, and holds nothing but drivers. */
  driver: string;
  /** Added to the few variables that the launcher passes on. */
  env: Record<string, string>;
  /** Copied into a fresh, writable working folder. */
  files: StagedFile[];
  /** Further folders that it may read where they are. One that this level cannot show is left out. */
  shown?: string[];
  /** Where the process starts, within the working folder. */
  cwd: string;
  memoryMb: number;
  /** What is to run, for choosing the libraries and caches to have ready. */
  code?: string;
  /** Which of the child's descriptors the driver replies on. Standard output is otherwise discarded. */
  replyDescriptor: 1 | 3;
}

/** A limit that the sandbox keeps for a submission as a whole. */
export type Limit = "processes" | "files" | "memory";

export interface Exit {
  /** The limit for which the sandbox ended it. */
  breach?: Limit;
  code: number | null;
  signal: string | null;
  /** The last few kilobytes of standard error. */
  stderr: string;
  /** The sandbox was lost from outside. The submission is not at fault: launch it again. */
  lost?: boolean;
}

export interface Launched {
  /** The child's standard input. */
  requests: Writable;
  replies: Readable;
  exited: Promise<Exit>;
  /** CPU time used so far by the driver and its descendants, or undefined where the system does not tell. */
  cpuSeconds(): number | undefined;
  /** A file in the working folder as it is now. No path or link leads outside that folder. */
  readFile(path: string, maxBytes: number): Promise<FileReply>;
  /** Ends the driver and all its descendants, and removes the working folder. */
  stop(): Promise<void>;
}

/** Starts drivers under one level of isolation. */
export interface Launcher {
  /** Settles on first use, by self-test. */
  isolation(): Promise<Isolation>;
  /** Throws `GradeError` if the interpreter is missing. */
  launch(request: LaunchRequest): Promise<Launched>;
  close(): Promise<void>;
}

/** What it takes to run code on this machine. */
export interface Machine {
  launcher: Launcher;
  interpreters: Interpreters;
}

export interface LauncherOptions {
  /** Folders that no submission may see, such as the course. This package is always hidden. */
  hidden: string[];
  /** Use this level, not the strongest. */
  isolation?: Isolation;
  /** The code is the user's own, so it may have copies of what their libraries have cached. */
  isOwnWork?: boolean;
  /** Many launches will follow, so keeping a preloaded interpreter pays. */
  reuse?: boolean;
}
