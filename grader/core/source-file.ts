import type { Language } from "./language.ts";
/** A stretch of code that is parsed as one: a whole script, a notebook cell or a chunk. */
export interface Cell {
  code: string;
  /** For notebooks: the cell's or chunk's number, from 1. */
  number?: number;
  /** The line number to report for the first line of `code`. */
  firstLine: number;
  /** The file of the submission that it was taken from, if a notebook included it. */
  file?: string;
}

/** What a document holds for a task that a person marks: all under its heading, and its cell's saved plots. */
export interface WriteUp {
  /** The task's normalised name. */
  task: string;
  /** Where it starts. */
  cell?: number;
  line: number;
  /** Without what a starter put there. */
  markdown: string;
  /** The saved plots, in base 64. */
  outputs: string[];
  /** There is code under the heading, besides a placeholder. */
  hasCode?: boolean;
  /** The code sets the task's name to the path of a picture. */
  namesFile?: boolean;
}

export interface CodeFile {
  language: Language;
  /** Within the submission, with forward slashes. */
  path: string;
  /** Plain code with LF line ends: magics are already rewritten, line for line. */
  cells: Cell[];
  /** The name of a Jupyter notebook's kernel, in lower case. */
  kernel?: string;
  writeUps?: WriteUp[];
}

/** No one types a value longer than this. */
export const LONGEST_TYPED_VALUE = 100_000;

/** Typed answers, in YAML. */
export interface AnswersFile {
  language?: undefined;
  path: string;
  text: string;
  /** Stands in for the submission's root, where the file came out of a zip in the submitted folder. */
  root?: string;
}

export type SourceFile = CodeFile | AnswersFile;
