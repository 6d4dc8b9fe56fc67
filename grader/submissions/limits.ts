import { UnreadableSubmission } from "../core/errors.ts";

export const MEGABYTE = 1_000_000;

export const inMegabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;

export const tooLarge = (what: string, limit: number): UnreadableSubmission =>
  new UnreadableSubmission(
    `${what} larger than the limit of ${inMegabytes(limit)}. Keep data in files of its own.`,
  );

/** The limits on one submission, as docs/submissions.md states them. */
export const LIMITS = {
  answersBytes: 1 * MEGABYTE,
  /** A script, or the code of a notebook. */
  codeBytes: 5 * MEGABYTE,
  /** A notebook with its stored images. */
  notebookBytes: 200 * MEGABYTE,
  /** Files and folders that are looked at. */
  entries: 20_000,
  depth: 20,
  /** Scripts, notebooks and answers that are searched for task names. */
  sourceFiles: 2_000,
  /** What is searched, unpacked from one zip, or copied beside the code. */
  totalBytes: 500 * MEGABYTE,
  totalFiles: 5_000,
  /** Zips inside the submission, and how many may enclose one another. */
  zips: 20,
  zipNesting: 3,
} as const;

/** What one zip in a submission may unpack to. */
export const ZIP_LIMITS = {
  maxBytes: LIMITS.totalBytes,
  maxFiles: LIMITS.totalFiles,
  maxDepth: LIMITS.depth,
};
