import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { CAUTIOUS_READ } from "../core/read-inside.ts";

/** The comment of a zip that `grade pack` made. A zip's comment is its last bytes. */
export const PACK_MARK = "Packed by bayes-grader";

export function isPack(file: string): boolean {
  const descriptor = openSync(file, CAUTIOUS_READ);
  try {
    const stats = fstatSync(descriptor);
    const tail = Buffer.alloc(PACK_MARK.length);
    if (stats.isFile()) readSync(descriptor, tail, 0, tail.length, Math.max(0, stats.size - tail.length));
    return tail.toString() === PACK_MARK;
  } finally {
    closeSync(descriptor);
  }
}

/** Where a pack holds the answers that a file of code computed. */
export const packedAnswersPath = (codePath: string): string => `${codePath.replace("#", ".")}.answers`;
export const isPackedAnswers = (path: string): boolean => /\.\w+\.answers$/.test(path);
