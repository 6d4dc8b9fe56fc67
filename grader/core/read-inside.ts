import { constants } from "node:fs";
import { type FileHandle, open, realpath } from "node:fs/promises";
import { resolve, win32 } from "node:path";
import { isInside } from "./paths.ts";
import type { FileReply } from "./program.ts";

export const outsideProblem = (path: string): FileReply => ({
  problem: `${path} is outside your submission. Put the file beside your answers and give a relative path.`,
});

/** A student's path with forward slashes, or undefined if it is absolute on any system. */
export const relativePath = (path: string): string | undefined =>
  win32.isAbsolute(path) || /^([a-z]:|~[/\\])/i.test(path) ? undefined : path.replaceAll("\\", "/");

export function unreadableProblem(path: string, error: unknown): FileReply {
  const { code } = error as NodeJS.ErrnoException;
  return code === "ENOENT" || code === "ENOTDIR"
    ? { problem: `There is no file ${path} in your submission.` }
    : { problem: `${path} cannot be read (${code}).` };
}

/** The contents of an open file, if it is a regular one within the limit. Closes it. */
export async function readRegular(file: FileHandle, path: string, maxBytes: number): Promise<FileReply> {
  try {
    const stats = await file.stat();
    if (stats.isDirectory()) return { problem: `${path} is a folder, not a file.` };
    if (!stats.isFile()) return { problem: `${path} is not an ordinary file.` };
    if (stats.size > maxBytes) {
      const limit = maxBytes < 1e6 ? `${maxBytes} bytes` : `${Math.floor(maxBytes / 1e6)} MB`;
      return { problem: `${path} is larger than the limit of ${limit}.` };
    }
    // Only the size just checked is read, as a running program may still be adding to the file.
    const { buffer, bytesRead } = await file.read(Buffer.alloc(stats.size), 0, stats.size, 0);
    return { bytes: buffer.subarray(0, bytesRead) };
  } finally {
    await file.close();
  }
}

/** Refuses a link at any step of a path, where O_NOFOLLOW looks only at the last. */
const MACOS_NOFOLLOW_ANY = 0x20000000;

/** Opening a FIFO this way returns at once, and a link put in place of the file is refused. */
export const CAUTIOUS_READ: number =
  constants.O_RDONLY |
  constants.O_NONBLOCK |
  (process.platform === "darwin" ? MACOS_NOFOLLOW_ANY : constants.O_NOFOLLOW);

/** A regular file under `root`, by a path that a student gave. No path or link leads outside `root`. */
export async function readFileInside(root: string, path: string, maxBytes: number): Promise<FileReply> {
  const steps = relativePath(path);
  if (steps === undefined || !isInside(root, resolve(root, steps))) return outsideProblem(path);
  try {
    const [realRoot, target] = await Promise.all([realpath(root), realpath(resolve(root, steps))]);
    if (!isInside(realRoot, target)) return outsideProblem(path);
    return await readRegular(await open(target, CAUTIOUS_READ), path, maxBytes);
  } catch (error) {
    return unreadableProblem(path, error);
  }
}
