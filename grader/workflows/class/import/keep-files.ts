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
import { digest, sha256 } from "../../../core/hash.ts";
import { type FoundFile, sizeOf, walkSubmission } from "../../../submissions/folders.ts";
import { inMegabytes, LIMITS } from "../../../submissions/limits.ts";
import type { HandIn } from "../platforms/platform.ts";
import type { Attempt } from "../state.ts";
import type { Store } from "../store.ts";

/** A hand-in's files under their own names. Links that leave the student's folder are not followed. */
function filesOf({ parts }: HandIn): { files: FoundFile[]; problems: string[] } {
  const files = new Map<string, string>();
  let isComplete = true;
  for (const { entry, as } of parts) {
    const root = realpathSync(entry.path);
    const walk = entry.isFolder ? walkSubmission(root) : undefined;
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

/** Copies a hand-in's files into the output folder, under the student's key. */
export function keepHandIn(
  store: Store,
  key: string,
  handIn: HandIn,
): Pick<Attempt, "digest" | "contents" | "isEmpty" | "problems"> {
  const shortDigest = (value: unknown): string => digest(value).slice(0, 16);
  const keep = ({ files, problems }: ReturnType<typeof filesOf>) => {
    const hashes = files.map(({ path, file }) => [path, sha256(readFileSync(file))]);
    keepFiles(store, store.submissionFolder(key, shortDigest(hashes)), files);
    return {
      digest: shortDigest(hashes),
      contents: shortDigest(hashes.map(([, hash]) => hash).sort()),
      isEmpty: files.length === 0,
      problems: [...(handIn.problems ?? []), ...problems],
    };
  };
  try {
    return keep(filesOf(handIn));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (!FAULTS_OF_A_FILE.has(code)) throw error;
    return keep({ files: [], problems: [`The files cannot be copied: ${message}`] });
  }
}
