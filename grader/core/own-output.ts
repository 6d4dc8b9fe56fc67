import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { unlessThrown } from "./unless-thrown.ts";

const OPENING_BYTES = 8192;

type OpeningTest = (opening: string) => boolean;

/** Whether the start of a regular file passes a test. One that we may not read does not. */
export function opensWith(file: string, test: OpeningTest): boolean {
  const descriptor = unlessThrown(() => openSync(file, "r"));
  if (descriptor === undefined) return false;
  try {
    const opening = Buffer.alloc(OPENING_BYTES);
    return test(opening.toString("latin1", 0, readSync(descriptor, opening)));
  } finally {
    closeSync(descriptor);
  }
}

/** Whether writing here loses nothing of the user's: there is no content, or it opens as our own output does. */
export function mayReplace(file: string, isOwn: OpeningTest): boolean {
  const stats = existsSync(file) ? statSync(file) : undefined;
  return !stats?.isFile() || stats.size === 0 || opensWith(file, isOwn);
}
