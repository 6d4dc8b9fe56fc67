/** Answers that took long to compute are kept, under a key made of all that they need. */

import type { Raw } from "./program.ts";

/** All that a task read of one name. */
export interface KeptAnswer {
  /** By the digest of the adapter that it was read with. */
  readings: Map<string, { value: Raw; notices?: string[] }>;
  /** By the path that was asked for: what the code wrote there, or the path of a file that was handed in. */
  files: Map<string, Buffer | string>;
}

/** Each part is a digest. All but the first take time to work out. */
export interface AnswerKey {
  /** Of the statements that the name needs. */
  code: string;
  /** Of the files that they may read. */
  files(): string;
  /** Of the interpreter and the seeds. Undefined if the code may read what no key covers. */
  run(): Promise<string | undefined>;
}

/** Where the answers of one file are kept. */
export interface Shelf {
  find(key: AnswerKey): Promise<KeptAnswer | undefined>;
  /** `imports` are the files outside the submission that the code depends on. A pack takes no new answers. */
  put?(key: AnswerKey, answer: KeptAnswer, imports: string[]): Promise<void>;
}

export interface Keeping {
  shelf: Shelf;
  /** The names whose answers are data. Functions and models are always run. */
  names: string[];
  /** Compute every answer, kept or not. */
  afresh?: boolean;
  /** Answers are kept only if the file's statements, imports aside, took this long. */
  leastSeconds: number;
  /** Whether a file is code or a picture, which other code reads only by naming it. */
  isReadOnlyByName(path: string): boolean;
}
