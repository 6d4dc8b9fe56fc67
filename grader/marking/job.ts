import type { Shelf } from "../core/kept-answers.ts";
import type { Interpreters } from "../core/language.ts";
import type { CodeFile } from "../core/source-file.ts";
import type { Variants } from "../course/variants/variant.ts";
import type { OnRunning } from "../execution/runner/open-program.ts";

/** What a file's top level may use. Each that is given replaces the course's limit, or the default. */
export interface JobLimits {
  /** CPU time for the statements that the tasks need, in one file. */
  loadSeconds?: number;
  memoryMb?: number;
}

/** The marking of one submission, as plain data. */
export interface Job {
  /** A file, folder or zip. */
  submission: string;
  /** The ids of the exercises to mark. Without them, whatever the submission attempts. */
  exercises?: string[];
  /** Mark only the task of this name. It counts even if it is optional. */
  task?: string;
  /** Whether optional tasks count in the totals. */
  withOptional?: boolean;
  /** The student's own numbers and data. An exercise that has none here is marked as the course gives it. */
  variants?: Variants;
  seed: number;
  /** Whether the result carries plots, which cost extra calls. */
  figures?: boolean;
  limits?: JobLimits;
  /** Take no short cut: use no kept answer, but tell of each that earns other marks, and wait for any call that may end. */
  rerun?: boolean;
}

export interface GraderOptions {
  interpreters: Interpreters;
  /** Folders to hide from submissions, besides the course and this package. */
  hidden?: string[];
  /** Refuse to run students' code on a machine that cannot isolate it. */
  requireIsolation?: boolean;
  /** How many unrelated files of one submission may run at once. The default is 1. */
  filesAtOnce?: number;
  /** For showing which statement of the student's is running. */
  onRunning?: OnRunning;
  /** The marks go to a gradebook, so a lost one is worth checking on a run of the whole file. A pack's answers are used. */
  marksCount?: boolean;
  /** For the user's own work: where the answers of each file are kept from one check to the next. */
  shelfFor?(file: CodeFile): Shelf;
  /** Many jobs will follow. */
  reuse?: boolean;
}
