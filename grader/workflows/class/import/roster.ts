import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
} from "node:fs";
import { dirname, join, posix } from "node:path";
import { sha256 } from "../../../core/hash.ts";
import { type FoundFile, listFolder, sizeOf, walkFolder } from "../../../submissions/folders.ts";
import { inMegabytes, LIMITS } from "../../../submissions/limits.ts";
import type { HandIn, Student } from "../platforms/platform.ts";
import type { Attempt, Enrolment, Store } from "../store.ts";
import type { Download } from "./download.ts";

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** The students of a batch, by id. */
export class Roster {
  private readonly byId: Map<string, Enrolment>;
  private readonly keys: Set<string>;

  constructor(readonly students: Enrolment[]) {
    this.byId = new Map(students.map((student) => [student.id, student]));
    this.keys = new Set(students.map(({ key }) => key.toLowerCase()));
  }

  /** The student with this id, who is added if they are new. */
  enrol(student: Student): Enrolment {
    const known = this.byId.get(student.id);
    if (known) return known;
    const safe = student.id.replace(/[^\p{L}\p{N} @_.+-]|^[ .-]|[ .]$/gu, "_").slice(0, 60);
    // Some file systems ignore case, so two keys must differ by more than that.
    const isFit =
      safe === student.id && safe !== "" && !WINDOWS_DEVICE.test(safe) && !this.keys.has(safe.toLowerCase());
    const key = isFit ? safe : `${safe.replaceAll(".", "_")}-${sha256(student.id).slice(0, 8)}`;
    const enrolment = { ...student, key, replaced: [] };
    this.students.push(enrolment);
    this.byId.set(student.id, enrolment);
    this.keys.add(key.toLowerCase());
    return enrolment;
  }
}

/** A hand-in's files under their own names. Links that leave the student's folder are not followed. */
function filesOf({ parts }: HandIn): { files: FoundFile[]; problems: string[] } {
  const files = new Map<string, string>();
  let isComplete = true;
  for (const { entry, as } of parts) {
    const root = realpathSync(entry.path);
    const walk = entry.isFolder
      ? walkFolder((folder) => listFolder(root, folder), ".", LIMITS.entries)
      : undefined;
    isComplete &&= walk?.complete ?? true;
    for (const { path, file } of walk?.files ?? [{ path: "", file: root }]) {
      const { dir, name, ext } = posix.parse(posix.join(/^\.\.?$/.test(as) ? "_" : as, path));
      let free = posix.join(dir, name + ext);
      for (let copy = 1; files.has(free); copy++) free = posix.join(dir, `${name} (old ${copy})${ext}`);
      files.set(free, file);
    }
  }
  const found = [...files].map(([path, file]) => ({ path, file })).sort((a, b) => (a.path < b.path ? -1 : 1));
  if (isComplete && found.reduce((bytes, file) => bytes + sizeOf(file), 0) <= LIMITS.totalBytes)
    return { files: found, problems: [] };
  const limits = `${inMegabytes(LIMITS.totalBytes)}, ${LIMITS.entries} files or ${LIMITS.depth} levels of folders`;
  return { files: [], problems: [`The submission is past the limit of ${limits}.`] };
}

function keepFiles(store: Store, target: string, files: FoundFile[]): void {
  if (existsSync(target)) return;
  const draft = store.draft();
  mkdirSync(draft);
  for (const { path, file } of files) {
    mkdirSync(dirname(join(draft, path)), { recursive: true });
    copyFileSync(file, join(draft, path), constants.COPYFILE_FICLONE);
  }
  mkdirSync(dirname(target), { recursive: true });
  renameSync(draft, target);
}

/** Whether an attempt comes from an earlier download than the student's present one. */
function isOutdated(attempt: Attempt, { attempt: present, replaced }: Enrolment): boolean {
  if (!present || attempt.digest === present.digest) return false;
  if (attempt.isEmpty && attempt.problems.length === 0 && !present.isEmpty) return true;
  if (attempt.layout === present.layout && attempt.order && present.order)
    return attempt.order < present.order;
  return attempt.source !== present.source && replaced.includes(attempt.digest);
}

/** Errors that lie in one student's files, and not in the disk. */
const FAULTS_OF_A_FILE = new Set([
  "EACCES",
  "ENAMETOOLONG",
  "ENOTDIR",
  "EEXIST",
  "EISDIR",
  "ENOENT",
  "ERR_FS_FILE_TOO_LARGE",
]);

function takeIn(
  store: Store,
  key: string,
  handIn: Download["handIns"][number],
): Pick<Attempt, "digest" | "isEmpty" | "problems"> {
  const keep = (files: FoundFile[], problems: string[]) => {
    const digest = sha256(
      JSON.stringify(files.map(({ path, file }) => [path, sha256(readFileSync(file))])),
    ).slice(0, 16);
    keepFiles(store, store.submissionFolder(key, digest), files);
    return { digest, isEmpty: files.length === 0, problems: [...handIn.problems, ...problems] };
  };
  try {
    const { files, problems } = filesOf(handIn);
    return keep(files, problems);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (!FAULTS_OF_A_FILE.has(code)) throw error;
    return keep([], [`The files cannot be copied: ${message}`]);
  }
}

/** Keeps each student's files, and makes them the attempt that counts. Gives those whose later attempt was kept instead. */
export function mergeDownload(
  store: Store,
  roster: Roster,
  { source, layout, handIns }: Download,
): Enrolment[] {
  const outdated: Enrolment[] = [];
  for (const handIn of handIns) {
    const enrolment = roster.enrol(handIn.student);
    const { order, late, hadOthers } = handIn;
    const attempt: Attempt = {
      ...takeIn(store, enrolment.key, handIn),
      source,
      layout,
      order,
      late,
      hadOthers,
    };
    if (isOutdated(attempt, enrolment)) {
      outdated.push(enrolment);
      continue;
    }
    if (enrolment.attempt && enrolment.attempt.digest !== attempt.digest)
      enrolment.replaced.push(enrolment.attempt.digest);
    enrolment.attempt = attempt;
  }
  return outdated;
}
