/** The answers that `grade pack` puts beside a file of code. They are worth what a typed answer is. */

import { posix } from "node:path";
import type { AnswerKey, Shelf } from "../../core/kept-answers.ts";
import { once } from "../../core/memo.ts";
import type { CodeFile } from "../../core/source-file.ts";
import { MEGABYTE } from "../../submissions/limits.ts";
import { packedAnswersPath } from "../../submissions/pack-mark.ts";
import type { Submission } from "../../submissions/submission.ts";
import { markingOnDemand } from "../on-demand.ts";

export const MOST_PACKED_BYTES = 100 * MEGABYTE;

/** The interpreter and the seed are the student's own, and so are no part of it. */
export const packKey = ({ code, files }: AnswerKey): string => `${code} ${files()}`;

export function packShelf(file: CodeFile, submission: Submission): Shelf {
  const packed = once(async () => {
    const name = posix.basename(packedAnswersPath(file.path));
    const reply = await submission.readBeside(file, name, MOST_PACKED_BYTES);
    if (reply.problem !== undefined) return undefined;
    return (await markingOnDemand.answersFile()).readAnswers(reply.bytes).answers;
  });
  return { find: async (key) => (await packed())?.get(packKey(key)) };
}
