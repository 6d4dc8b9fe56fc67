/** A target that is known only by draws from it. */
import { range } from "../../../reference/numerics/arrays.ts";
import { GradeError } from "../../core/errors.ts";
import { thousands } from "../../core/words.ts";
import { arrange } from "../draws/arrange.ts";
import { readTables } from "../draws/input/read.ts";
import { UnreadableDraws } from "../draws/input/unreadable.ts";
import { mixingOf } from "../draws/mixing.ts";
import { rowsIn, type Sample } from "../draws/sample.ts";
import type { AuthorCode } from "../kind.ts";
import type { Point } from "./target.ts";

const MOST_R_HAT = 1.01;

async function readSample(file: string, names: string[], author: AuthorCode): Promise<Sample> {
  try {
    const source = { subject: await author.solution(), wanted: { names }, machine: author.machine };
    const runs = (await readTables(file, source)).flatMap((table) => table.runs);
    if (runs.some(({ logWeights }) => logWeights))
      throw new GradeError(`${file} has weights. Resample its draws.`);
    return arrange(runs).sample;
  } catch (error) {
    throw error instanceof UnreadableDraws ? new GradeError(error.message) : error;
  }
}

/** `count` draws of the file, evenly spaced. It must be worth as many independent ones. */
export async function thinnedDraws(
  file: string,
  names: string[],
  count: number,
  author: AuthorCode,
): Promise<Point[]> {
  const sample = await readSample(file, names, author);
  const rows = rowsIn(sample);
  const tooFew = (worth: number): GradeError =>
    new GradeError(
      `${file} is worth ${thousands(Math.floor(worth))} independent draws, and the three rounds use ` +
        `${thousands(count)}. Give more draws, or lower runs.`,
    );
  if (rows < count) throw tooFew(rows);
  const { draws, columns } = mixingOf(sample);
  const unmixed = columns.findIndex(({ rHat }) => rHat > MOST_R_HAT);
  if (unmixed >= 0)
    throw new GradeError(`The chains in ${file} disagree about ${names[unmixed]}. Run them longer.`);
  const worth = Math.min(...columns.map(({ ess }) => ess));
  if (worth < count) throw tooFew(worth);
  return range(count).map((index) => draws.map((column) => column[Math.floor((index * rows) / count)]));
}
