import type { CodeFile } from "../intake/submission.ts";
import type { Launcher, StagedFile } from "../sandbox/launcher.ts";
import type { Program } from "./program.ts";

/** The interpreters that the user asked for. The default is the active one on PATH. */
export interface Interpreters {
  python?: string;
  rscript?: string;
}

export interface ProgramOptions {
  launcher: Launcher;
  interpreters: Interpreters;
  /** The working folder's contents: the submission's files and the exercises' data. */
  files: StagedFile[];
  /** Seeds the language's generators before loading. */
  seed: number;
  loadSeconds: number;
  memoryMb: number;
}

/** Code that runs in a child process, which starts at once. */
export declare function openProgram(file: CodeFile, options: ProgramOptions): Program;
