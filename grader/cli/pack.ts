import { constants, copyFileSync, lstatSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Course } from "../course/course.ts";
import { GradeError, messageOf } from "../errors.ts";
import { isPack } from "../intake/pack-mark.ts";
import { isZip } from "../intake/search.ts";
import { createGrader } from "../marking/grader.ts";
import type { Job } from "../marking/job.ts";
import { plainLine } from "../report/plain-text.ts";
import { noticeLines, terminalReport } from "../report/terminal.ts";
import { terminalStyle } from "../report/terminal-style.ts";
import { type Pack, packWork } from "../study/pack.ts";
import { packContents } from "../study/pack-contents.ts";
import { countOf } from "../values/format.ts";
import { complain, courseOf, type ExitStatus, interpretersOf, print, printJson } from "./options.ts";
import { type CheckOptions, hasWork, jobFor, nothingFound, statusOf, writeReports } from "./outcome.ts";

function defaultName(course: Course, { exercises }: Job): string {
  if (!exercises) return "submission.zip";
  const sheet = course.exercises.find(({ id }) => id === exercises[0])?.sheet;
  return exercises.length === 1 ? `exercise-${exercises[0]}.zip` : `sheet-${sheet}.zip`;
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

function packReport({ files, result }: Pack, warnings: string[], out: string): string {
  const style = terminalStyle();
  const unfinished = result.exercises.filter(
    ({ score, maxScore, notices }) => score < maxScore || notices.length > 0,
  );
  return [
    terminalReport(result, style, unfinished),
    style.paint.bold(plainLine(`Wrote ${out}, with ${countOf(files.length, "file")}:`)),
    ...files.map(({ path }) => `  ${plainLine(path)}`),
    "",
    ...warnings.flatMap((message) => noticeLines([{ kind: "other", message }], style)),
    warnings.length > 0
      ? style.paint.red("Mend this, and pack again before you hand in.")
      : style.paint.green("Unpacked in a clean folder, the zip earns the same marks as your work does here."),
    "",
  ].join("\n");
}

/** `grade pack [EXERCISE] [PATH]`. */
export async function pack(
  first: string | undefined,
  second: string | undefined,
  options: CheckOptions & { out?: string },
): Promise<ExitStatus> {
  const course = await courseOf(options);
  const job = jobFor(course, options, first, second);
  if (isZip(job.submission))
    throw new GradeError(`${job.submission} is a zip already. To mark it, leave out the word "pack".`);
  const out = options.out ?? defaultName(course, job);
  replacesPack(out);
  const grader = createGrader(course, { interpreters: interpretersOf(options), reuse: true });
  const scratch = mkdtempSync(join(tmpdir(), "bayes-grader-pack-"));
  try {
    const inPlace = await grader.mark({ ...job, figures: false });
    if (!hasWork(inPlace)) throw nothingFound(course, job, inPlace, options);
    const contents = await packContents(course, job.submission, inPlace);
    if (contents.named.length === 0)
      throw new GradeError("The only work here lies inside a zip. Hand that in, or unpack it first.");
    const zip = join(scratch, "pack.zip");
    const packed = await packWork(grader, job, inPlace, contents, zip);
    save(zip, out);
    const unread = inPlace.notices.map(({ message }) => `Left out of the marks: ${message}`);
    const warnings = [...packed.differences, ...contents.homePaths, ...unread];
    if (options.json) {
      printJson(packed.result);
      for (const warning of warnings) complain(warning);
    } else print(packReport(packed, warnings, out));
    await writeReports(course, packed.result, options);
    return warnings.length > 0 ? 1 : statusOf(packed.result);
  } finally {
    await grader.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
