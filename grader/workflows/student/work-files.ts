import { posix } from "node:path";
import type { CodeFile, SourceFile } from "../../core/source-file.ts";
import { LANGUAGES } from "../../languages/registry.ts";
import { readAnswers } from "../../languages/yaml/answers.ts";
import type { FoundFile } from "../../submissions/folders.ts";
import { namedNeighbours } from "../../submissions/neighbours.ts";

/** A path on disk, without the `#python` that tells a notebook's languages apart. */
export const pathOnDisk = (path: string): string =>
  path.replace(new RegExp(`#(?:${LANGUAGES.map(({ name }) => name).join("|")})$`), "");

/** Typed answers name files of draws without quotes. As JSON they read like the strings of code. */
function asCode(file: SourceFile): Omit<CodeFile, "language"> {
  if (file.language) return file;
  const code = JSON.stringify(readAnswers(file.text).answers.map(({ value }) => value));
  return { path: file.path, cells: [{ code, firstLine: 1 }] };
}

/** The helpers, data and draws that a file of work names, and those that its helpers name. */
export const filesNamedBy = (file: SourceFile, root: string): FoundFile[] =>
  namedNeighbours(asCode(file), root);

/** What editors and systems leave lying about. Hidden files are passed over in any case. */
export const isJunk = (path: string): boolean =>
  /~$|^#.*#$|\.(?:sw[a-p]|tmp|bak|orig|pyc|crdownload|part)$|___jb_\w+___$|^(?:4913|thumbs\.db|desktop\.ini)$/i.test(
    posix.basename(path),
  );
