/** A submission's files, on their way into a job and out of it. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { UnreadableSubmission } from "../../../core/errors.ts";
import { isInside } from "../../../core/paths.ts";
import type { FoundFile } from "../../../submissions/folders.ts";
import { LIMITS, MEGABYTE } from "../../../submissions/limits.ts";
import type { QueuedJob } from "./messages.ts";

/** For one job, and for all of a batch's jobs that are in Redis at once. */
export const MOST_BYTES_QUEUED: number = 200 * MEGABYTE;

export const filesUnder = (folder: string): FoundFile[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((file) => ({ file, path: relative(folder, file).replaceAll(sep, "/") }));

export const packFiles = (files: FoundFile[]): QueuedJob["files"] =>
  files.map(({ path, file }) => ({ path, base64: readFileSync(file, "base64") }));

/** `folder` is new and empty, so no link in it can lead a path astray. */
export function unpackFiles(files: QueuedJob["files"], folder: string): void {
  const bytes = files.reduce((sum, { base64 }) => sum + Buffer.byteLength(base64, "base64"), 0);
  if (bytes > MOST_BYTES_QUEUED || files.length > 2 * LIMITS.entries)
    throw new UnreadableSubmission("The job's files are past the limit of a queue.");
  for (const { path, base64 } of files) {
    const file = join(folder, path);
    if (path.split("/").some((step) => /^\.{0,2}$|\0/.test(step)) || !isInside(folder, file))
      throw new UnreadableSubmission(`The job's file ${JSON.stringify(path)} is not inside the submission.`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, base64, { encoding: "base64", flag: "wx" });
  }
}
