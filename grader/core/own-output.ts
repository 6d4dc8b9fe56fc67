import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";

const OPENING_BYTES = 8192;

/** Whether writing here loses nothing of the user's: there is no content, or it opens as our own output does. */
export function mayReplace(file: string, isOwn: (opening: string) => boolean): boolean {
  const stats = existsSync(file) ? statSync(file) : undefined;
  if (!stats?.isFile() || stats.size === 0) return true;
  const descriptor = openSync(file, "r");
  try {
    const opening = Buffer.alloc(OPENING_BYTES);
    return isOwn(opening.toString("latin1", 0, readSync(descriptor, opening)));
  } finally {
    closeSync(descriptor);
  }
}
