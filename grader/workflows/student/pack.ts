import { constants, copyFileSync, createWriteStream, lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import yazl from "yazl";
import type { Result } from "../../../schemas/result.ts";
import { GradeError, messageOf } from "../../core/errors.ts";
import type { Interpreters } from "../../core/language.ts";
import type { Course } from "../../course/course.ts";
import { privateFolder, removeFolder } from "../../execution/sandbox/temporary-folders.ts";
import { createGrader, type Grader } from "../../marking/grader.ts";
import type { Job } from "../../marking/job.ts";
import { formatMarks } from "../../reports/feedback.ts";
import { type FoundFile, sizeOf } from "../../submissions/folders.ts";
import { inMegabytes, LIMITS } from "../../submissions/limits.ts";
import { isPack, PACK_MARK } from "../../submissions/pack-mark.ts";
import { isZip } from "../../submissions/search.ts";
import { hasWork } from "./check.ts";
import { withOwnKernels } from "./kernels.ts";
import { PackAnswers, type PackedFile } from "./pack-answers.ts";
import { type PackContents, packContents } from "./pack-contents.ts";

export interface Pack {
  files: FoundFile[];
  /** The files of answers that the code computed. */
  answers: PackedFile[];
  /** The marks of the zip. */
  result: Result;
  /** What to mend before handing in, such as a task that fares differently in the zip. */
  warnings: string[];
}

export function defaultPackName(course: Course, { exercises }: Job): string {
  if (!exercises) return "submission.zip";
  const sheet = course.exercises.find(({ id }) => id === exercises[0])?.sheet;
  return exercises.length === 1 ? `exercise-${exercises[0]}.zip` : `sheet-${sheet}.zip`;
}

const bytesIn = (files: FoundFile[]): number => files.reduce((sum, found) => sum + sizeOf(found), 0);

async function writeZip(files: FoundFile[], zipPath: string, answers: PackedFile[] = []): Promise<void> {
  const bytes = bytesIn(files);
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
  // Draws shrink little more with more effort.
  for (const { bytes, path } of answers) zip.addBuffer(bytes, path, { compressionLevel: 1 });
  zip.end({ comment: PACK_MARK, forceZip64Format: false });
  await pipeline(zip.outputStream, output);
}

/** A sentence for each task that fares differently in the zip than it did `where`. */
export function differencesOf(inPlace: Result, zipped: Result, where = "here"): string[] {
  const after = new Map(zipped.exercises.flatMap(({ tasks }) => tasks.map((task) => [task.name, task])));
  return inPlace.exercises.flatMap(({ id, tasks }) =>
    tasks.flatMap((here) => {
      const there = after.get(here.name) ?? { ...here, status: "missing", score: 0, message: "Not found." };
      if (there.status === here.status && there.score === here.score) return [];
      const marks = `${formatMarks(here)} (${here.status}) ${where}, but ${formatMarks(there)} (${there.status}) in the zip.`;
      return `Exercise ${id}, ${here.name}: ${marks} ${there.message ?? ""}`.trimEnd();
    }),
  );
}

/**
 * Zips the work and marks the zip. Code may read files that it does not name, as by a wildcard: if that makes
 * a difference, the code's other neighbours go in too.
 */
async function zipAndMark(
  grader: Grader,
  computed: PackAnswers,
  job: Job,
  inPlace: Result,
  { named, withNeighbours }: PackContents,
  zipPath: string,
): Promise<Pack> {
  const attempt = async (files: FoundFile[]): Promise<Pack> => {
    await writeZip(files, zipPath);
    // Only what the zip itself gives may go in it.
    computed.take(0);
    const result = await grader.mark({ ...job, submission: zipPath });
    const answers = computed.take(LIMITS.totalBytes - bytesIn(files));
    return { files, answers, result, warnings: differencesOf(inPlace, result) };
  };
  const least = await attempt(named);
  if (least.warnings.length === 0 || withNeighbours.length === named.length) return least;
  const most = await attempt(withNeighbours);
  return most.warnings.length < least.warnings.length ? most : least;
}

/** Whether there is an earlier pack at `out`. Anything else there is refused. */
function replacesPack(out: string): boolean {
  if (!isZip(out)) throw new GradeError(`Give --out a name that ends in .zip, not ${out}.`);
  const existing = lstatSync(out, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && isPack(out))) return Boolean(existing);
  throw new GradeError(
    `${out} exists, and "grade pack" did not make it. Move it, or choose a name with --out.`,
  );
}

function save(zip: string, out: string): void {
  const mode = replacesPack(out) ? 0 : constants.COPYFILE_EXCL;
  try {
    mkdirSync(dirname(out), { recursive: true });
    copyFileSync(zip, out, mode);
  } catch (error) {
    throw new GradeError(`Cannot write ${out} (${messageOf(error)}). Choose another place with --out.`);
  }
}

/** Writes the zip `out`. If there is no work, it writes nothing and the pack has no files. */
export async function packWork(
  course: Course,
  job: Job,
  out: string,
  interpreters: Interpreters,
): Promise<Pack> {
  if (isZip(job.submission))
    throw new GradeError(`${job.submission} is a zip already. To mark it, leave out the word "pack".`);
  replacesPack(out);
  const computed = new PackAnswers();
  const grader = createGrader(course, {
    interpreters: await withOwnKernels(course, job, interpreters),
    reuse: true,
    shelfFor: computed.shelfFor,
  });
  const scratch = privateFolder();
  try {
    const inPlace = await grader.mark({ ...job, figures: false });
    if (!hasWork(inPlace)) return { files: [], answers: [], result: inPlace, warnings: [] };
    const contents = await packContents(course, job.submission, inPlace);
    if (contents.named.length === 0)
      throw new GradeError("The only work here lies inside a zip. Hand that in, or unpack it first.");
    const zip = join(scratch, "pack.zip");
    const packed = await zipAndMark(grader, computed, job, inPlace, contents, zip);
    await writeZip(packed.files, zip, packed.answers);
    save(zip, out);
    const unread = inPlace.notices.map(({ message }) => `Left out of the marks: ${message}`);
    return { ...packed, warnings: [...packed.warnings, ...contents.homePaths, ...unread] };
  } finally {
    await grader.close();
    await removeFolder(scratch);
  }
}
