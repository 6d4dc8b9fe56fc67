import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import yazl from "yazl";
import type { Result } from "../../schemas/result.ts";
import { GradeError } from "../errors.ts";
import { type FoundFile, sizeOf } from "../intake/folders.ts";
import { inMegabytes, LIMITS } from "../intake/limits.ts";
import { PACK_MARK } from "../intake/pack-mark.ts";
import type { Grader } from "../marking/grader.ts";
import type { Job } from "../marking/job.ts";
import { formatMarks } from "../report/feedback.ts";
import type { PackContents } from "./pack-contents.ts";

export interface Pack {
  files: FoundFile[];
  /** The marks of the zip. */
  result: Result;
  /** A sentence for each task that fares differently in the zip. */
  differences: string[];
}

async function writeZip(files: FoundFile[], zipPath: string): Promise<void> {
  const bytes = files.reduce((sum, found) => sum + sizeOf(found), 0);
  if (bytes > LIMITS.totalBytes || files.length > LIMITS.totalFiles) {
    throw new GradeError(
      `The work comes to ${inMegabytes(bytes)} in ${files.length} files, and a zip may hold ` +
        `${inMegabytes(LIMITS.totalBytes)} in ${LIMITS.totalFiles}. Thin your draws, or pack one exercise at a time.`,
    );
  }
  const zip = new yazl.ZipFile();
  const output = createWriteStream(zipPath);
  zip.on("error", (error) => output.destroy(error));
  for (const { file, path } of files) zip.addFile(file, path);
  zip.end({ comment: PACK_MARK, forceZip64Format: false });
  await pipeline(zip.outputStream, output);
}

function differencesOf(inPlace: Result, zipped: Result): string[] {
  const after = new Map(zipped.exercises.flatMap(({ tasks }) => tasks.map((task) => [task.name, task])));
  return inPlace.exercises.flatMap(({ id, tasks }) =>
    tasks.flatMap((here) => {
      const there = after.get(here.name) ?? { ...here, status: "missing", score: 0, message: "Not found." };
      if (there.status === here.status && there.score === here.score) return [];
      const marks = `${formatMarks(here)} (${here.status}) here, but ${formatMarks(there)} (${there.status}) in the zip.`;
      return `Exercise ${id}, ${here.name}: ${marks} ${there.message ?? ""}`.trimEnd();
    }),
  );
}

/**
 * Zips the work and marks the zip. Code may read files that it does not name, as by a wildcard: if that makes
 * a difference, the code's other neighbours go in too.
 */
export async function packWork(
  grader: Grader,
  job: Job,
  inPlace: Result,
  { named, withNeighbours }: PackContents,
  zipPath: string,
): Promise<Pack> {
  const attempt = async (files: FoundFile[]): Promise<Pack> => {
    await writeZip(files, zipPath);
    const result = await grader.mark({ ...job, submission: zipPath });
    return { files, result, differences: differencesOf(inPlace, result) };
  };
  const least = await attempt(named);
  if (least.differences.length === 0 || withNeighbours.length === named.length) return least;
  const most = await attempt(withNeighbours);
  if (most.differences.length < least.differences.length) return most;
  await writeZip(named, zipPath);
  return least;
}
