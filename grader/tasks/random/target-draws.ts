/** A target that is known only by draws from it. */
import { range, sum } from "../../../reference/numerics/arrays.ts";
import { GradeError } from "../../core/errors.ts";
import { thousands } from "../../core/words.ts";
import { readTables } from "../draws/input/read.ts";
import { UnreadableDraws } from "../draws/input/unreadable.ts";
import { auditQuality } from "../draws/key/audit.ts";
import { type KeyDraws, keyDraws } from "../draws/key/from-draws.ts";
import { lengthOf } from "../draws/sample.ts";
import type { AuthorCode } from "../kind.ts";
import type { Point } from "./target.ts";
import { ROUND_SIZES } from "./three-strikes.ts";

async function readDraws(file: string, names: string[], author: AuthorCode): Promise<KeyDraws> {
  try {
    const source = { subject: await author.solution(), wanted: { names }, machine: author.machine };
    return keyDraws(await readTables(file, source));
  } catch (error) {
    if (!(error instanceof UnreadableDraws || error instanceof RangeError)) throw error;
    throw new GradeError(`${file} cannot be a target: ${error.message}`);
  }
}

/** `count` draws of the file, evenly spaced. It must be worth as many independent ones. */
export async function thinnedDraws(
  file: string,
  names: string[],
  count: number,
  author: AuthorCode,
): Promise<Point[]> {
  const { mixing, quality } = await readDraws(file, names, author);
  const rows = lengthOf(mixing.draws);
  const worth = Math.floor(Math.min(rows, quality.ess));
  if (worth < count) {
    throw new GradeError(
      `${file} is worth ${thousands(worth)} independent draws, and the three rounds use ${thousands(count)}. ` +
        "Give longer chains that have mixed, or lower runs.",
    );
  }
  const problems = auditQuality(quality, count / sum(ROUND_SIZES));
  if (problems.length > 0) throw new GradeError(`${file} cannot be a target. ${problems.join(" ")}`);
  return range(count).map((index) =>
    mixing.draws.map((column) => column[Math.floor((index * rows) / count)]),
  );
}
