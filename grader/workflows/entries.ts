/** Files in memory, on their way into a folder or a zip. */

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { isCourseContent } from "../course/sources.ts";

export interface Entry {
  /** With forward slashes. */
  path: string;
  content: Buffer | string;
  isProgram?: boolean;
}

/** A file, or all that a folder holds, under a new name. */
export function copyOf(from: string, path: string): Entry[] {
  const stats = statSync(from);
  if (!stats.isDirectory())
    return [{ path, content: readFileSync(from), isProgram: (stats.mode & 0o100) > 0 }];
  return readdirSync(from)
    .filter(isCourseContent)
    .sort()
    .flatMap((name) => copyOf(join(from, name), posix.join(path, name)));
}

export const under = (folder: string, entries: Entry[]): Entry[] =>
  entries.map((entry) => ({ ...entry, path: posix.join(folder, entry.path) }));

export function writeEntries(folder: string, entries: Entry[]): void {
  for (const { path, content, isProgram } of entries) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: isProgram ? 0o777 : 0o666 });
  }
}

/** The same entries give the same bytes, at any time. */
export function zipOf(entries: Entry[]): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  const time = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };
  for (const { path, content, isProgram } of entries)
    zip.addBuffer(Buffer.from(content), path, { ...time, mode: isProgram ? 0o100755 : 0o100644 });
  zip.end();
  return buffer(zip.outputStream);
}
