/** The search of a submission's folders and zips for files that hold work. */

import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import type { Notice } from "../../schemas/result.ts";
import { isWritten } from "../../schemas/written-kinds.ts";
import { UnreadableSubmission } from "../core/errors.ts";
import { remember } from "../core/memo.ts";
import { normaliseName } from "../core/names.ts";
import type { CodeFile } from "../core/source-file.ts";
import { privateFolder, removeFolder } from "../execution/sandbox/temporary-folders.ts";
import { definedNames } from "./defined-names.ts";
import { namesakesOf, stemOf } from "./file-names.ts";
import { type FoundFile, liesInPassedOver, sizeOf, walkSubmission } from "./folders.ts";
import { inMegabytes, LIMITS, ZIP_LIMITS } from "./limits.ts";
import { submissionsOnDemand } from "./on-demand.ts";
import { isPack, isPackedAnswers } from "./pack-mark.ts";
import { filledWriteUps, type Source } from "./ranking.ts";
import { formatOf, readProse, readSource } from "./read-source.ts";
import type { Wanted } from "./submission.ts";
import type { TaskNames } from "./write-ups/sections.ts";

const DOCUMENT = /\.(?:pdf|docx?|odt|rtf|pages|html?|txt|md|tex|jpe?g|png|heic|xlsx?|m|rar|7z|tar|t?gz)$/i;
const MOST_NOTICES = 10;
const MOST_OTHER_CODE = 50;
const MOST_PROSE = 50;

export const isZip = (path: string): boolean => /\.zip$/i.test(path);
const isProse = (path: string): boolean => /\.md$/i.test(path);
const mayHoldWork = (path: string) => formatOf(path) !== undefined || isZip(path);

export const unreadable = (file: string, why: string): Notice => ({
  kind: "unreadable",
  message: `${file} cannot be read: ${why}`,
  place: { file },
});

export const otherFormat = (file: string): Notice =>
  unreadable(
    file,
    "this kind of file is not marked. Hand in a script (.py, .R, .jl, .ts, .js), a notebook (.ipynb, .Rmd, .qmd) " +
      "or typed answers (.yaml), or a zip of them.",
  );

export class Search {
  readonly sources: Source[] = [];
  /** Files such as PDFs, which may be work in a form that cannot be marked. */
  readonly documents: string[] = [];
  /** Code that shows no sign of work, and the faults found in it. They matter only if no other file does. */
  readonly otherCode: CodeFile[] = [];
  readonly otherFaults: Notice[] = [];
  private readonly problems: Notice[] = [];
  private readonly taskNames: TaskNames;
  private readonly left: Record<"files" | "bytes" | "zips", number> = {
    files: LIMITS.sourceFiles,
    bytes: LIMITS.totalBytes,
    zips: LIMITS.zips,
  };
  private readonly listings = new Map<string, FoundFile[]>();
  private isCutShort = false;
  private scratch: string | undefined;

  constructor(
    private readonly course: Wanted[],
    private readonly withAnswers: boolean,
  ) {
    const tasks = course.flatMap((exercise) => exercise.tasks);
    const namesOf = (some: Wanted["tasks"]) => new Set(some.map(({ name }) => normaliseName(name)));
    this.taskNames = { all: namesOf(tasks), written: namesOf(tasks.filter(isWritten)) };
  }

  private isNamed(path: string): boolean {
    return namesakesOf(path, this.course).length > 0;
  }

  /** What could not be read, with the files that are named for an exercise first. */
  notices(): Notice[] {
    const isNamed = ({ place }: Notice) => Number(this.isNamed(place?.file ?? ""));
    const notices = this.problems.toSorted((a, b) => isNamed(b) - isNamed(a)).slice(0, MOST_NOTICES);
    if (!this.isCutShort) return notices;
    const message =
      `The search stopped at a limit: ${LIMITS.entries} files, ${LIMITS.depth} folders deep, ${LIMITS.zips} zips, ` +
      `or ${LIMITS.sourceFiles} code files of ${inMegabytes(LIMITS.totalBytes)} in all. ` +
      "If work was missed, put it in a folder of its own.";
    return [...notices, { kind: "unreadable", message }];
  }

  /** Reads one file. It is kept if it shows a sign of work, or with `always`. */
  async file(found: FoundFile, root: string, top: string, always = false): Promise<void> {
    const { path } = found;
    const format = formatOf(path);
    if (!format) {
      if (!(await this.prose(found, root, top))) this.problems.push(otherFormat(path));
      return;
    }
    try {
      const faults = new Set<string>();
      const warn = (clause: string) => void faults.add(clause);
      const files = () => remember(this.listings, root, () => walkSubmission(root, top).files);
      const before = this.sources.length;
      for (const read of await readSource(found, format, { files, warn }, this.taskNames)) {
        const source = !read.language && top !== "." ? { ...read, root } : read;
        const names = await definedNames(source);
        const namedFor = namesakesOf(path, this.course).map(({ id }) => id);
        const isWork =
          always ||
          namedFor.length > 0 ||
          [...names.keys()].some((name) => this.taskNames.all.has(name)) ||
          filledWriteUps(source).length > 0;
        if (isWork) this.sources.push({ file: source, names, namedFor, root, top });
        else if (source.language && this.otherCode.length < MOST_OTHER_CODE) this.otherCode.push(source);
      }
      for (const clause of faults) {
        const message = `${path} may not be marked as you meant: ${clause}`;
        const notices = this.sources.length > before ? this.problems : this.otherFaults;
        notices.push({ kind: "unreadable", message, place: { file: path } });
      }
    } catch (error) {
      if (!(error instanceof UnreadableSubmission)) throw error;
      this.problems.push(unreadable(path, error.message));
    }
  }

  /** Keeps a Markdown file that holds written answers, and says whether it did. What a notebook was knitted to is no work. */
  private async prose(found: FoundFile, root: string, top: string): Promise<boolean> {
    const isKnitted = this.sources.some(
      ({ file }) => file.language && file.writeUps && stemOf(file.path) === stemOf(found.path),
    );
    if (!isProse(found.path) || isKnitted) return false;
    const file = await readProse(found, this.taskNames).catch((error) => {
      // It stays among the documents, which a person is told of.
      if (!(error instanceof UnreadableSubmission)) throw error;
    });
    if (!file || filledWriteUps(file).length === 0) return false;
    this.sources.push({ file, names: new Map(), namedFor: [], root, top });
    return true;
  }

  /** Searches the folder `top` of `root`. `zipsAround` counts the zips that it came out of. */
  async folder(root: string, top: string, zipsAround: number): Promise<void> {
    const { files, unusable, complete } = walkSubmission(root, top);
    this.isCutShort ||= !complete;
    for (const path of unusable.filter(mayHoldWork)) {
      this.problems.push(
        unreadable(path, "it is no ordinary file inside the submission. Hand in the file itself."),
      );
    }
    for (const { path } of files) if (DOCUMENT.test(path) && !mayHoldWork(path)) this.documents.push(path);
    // Should a limit be reached, the files that are named for an exercise have been read.
    const namedFirst = (some: FoundFile[]) =>
      new Set([...some.filter(({ path }) => this.isNamed(path)), ...some]);
    for (const found of namedFirst(files.filter(({ path }) => formatOf(path)))) {
      if (this.left.files-- > 0 && this.left.bytes > 0) {
        this.left.bytes -= Math.min(sizeOf(found), LIMITS.notebookBytes);
        await this.file(found, root, top);
      } else this.isCutShort = true;
    }
    for (const found of [...namedFirst(files.filter(({ path }) => isProse(path)))].slice(0, MOST_PROSE))
      await this.prose(found, root, top);
    for (const found of namedFirst(files.filter(({ path }) => isZip(path)))) {
      if (zipsAround < LIMITS.zipNesting && this.left.zips-- > 0) await this.innerZip(found, zipsAround + 1);
      else this.isCutShort = true;
    }
  }

  /** A new, empty folder that `close` removes. */
  async newFolder(): Promise<string> {
    this.scratch ??= privateFolder();
    return mkdtemp(join(this.scratch, "zip-"));
  }

  /** Unpacks into the folder `top` of `root`. Throws `UnreadableSubmission` if the zip as a whole is refused. */
  async unpack(zip: string, root: string, top: string, wanted: (path: string) => boolean): Promise<void> {
    const limits = { ...ZIP_LIMITS, maxBytes: Math.max(0, this.left.bytes) };
    const keep = (path: string) =>
      wanted(path) && (this.withAnswers || !isPackedAnswers(path)) && !liesInPassedOver(path);
    const { extractZip } = await submissionsOnDemand.archive();
    const { skipped } = await extractZip(zip, join(root, top), limits, keep);
    for (const { path, reason } of skipped) {
      this.problems.push(unreadable(top === "." ? path : `${top}/${path}`, `${reason}.`));
    }
  }

  /** Unpacks the code first, and the rest only if there is work: most zips in Downloads hold none. */
  private async innerZip({ file, path }: FoundFile, zipsAround: number): Promise<void> {
    const isLookedAt = (entry: string) =>
      mayHoldWork(entry) || isProse(entry) || /(?:^|\/)(?:pyvenv\.cfg|conda-meta\/history)$/.test(entry);
    const [root, before] = [await this.newFolder(), this.sources.length];
    try {
      await this.unpack(file, root, path, isLookedAt);
      await this.folder(root, path, zipsAround);
      if (isPack(file)) for (const source of this.sources.slice(before)) source.isPacked = true;
      if (this.sources.length > before) await this.unpack(file, root, path, (entry) => !isLookedAt(entry));
    } catch (error) {
      if (!(error instanceof UnreadableSubmission)) throw error;
      this.problems.push({ kind: "unreadable", message: error.message, place: { file: path } });
    }
  }

  async close(): Promise<void> {
    if (this.scratch) await removeFolder(this.scratch);
  }
}
