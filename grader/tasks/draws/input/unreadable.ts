import type { Failure } from "../../../core/program.ts";
import { shorten } from "../../../core/words.ts";

/** Draws that cannot be judged, for a reason that the student can mend. The message names it. */
export class UnreadableDraws extends Error {}

/** The code that should give or open the draws did not. */
export class DrawsFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export const MAX_MEGABYTES = 200;
export const MAX_BYTES: number = MAX_MEGABYTES * 1e6;
export const MAX_ROWS = 2_000_000;
export const MAX_FILES = 200;

/** A student's text, short enough to quote. */
export const excerpt = (text: string): string => shorten(text, 60);
