/** A slow student who starts last keeps one core busy while the others idle. */

import { readFileSync } from "node:fs";
import { compareBy } from "../../../core/compare-by.ts";
import { type FoundFile, listFolder, sizeOf, walkFolder } from "../../../submissions/folders.ts";
import { LIMITS } from "../../../submissions/limits.ts";
import { formatOf } from "../../../submissions/read-source.ts";
import { isZip } from "../../../submissions/search.ts";
import type { Enrolment } from "../state.ts";
import type { MarkingRun } from "./mark-student.ts";

/** With more students than this for each job, the last one's time hardly shows. */
const MOST_STUDENTS_PER_JOB = 50;
/** Words in code, or in a zip's list of files: of samplers, and then of those that compile their model. */
const SLOW_TOOLS = [/emcee|jags|mcmc|metropolis/i, /pymc|numpyro|turing|cmdstan|rstan|brms|\.stan/i];

function slownessOf(found: FoundFile): number {
  if (!(formatOf(found.path) || isZip(found.path)) || sizeOf(found) > LIMITS.codeBytes) return 0;
  const text = readFileSync(found.file, "latin1");
  return 1 + SLOW_TOOLS.findLastIndex((words) => words.test(text));
}

/** The order is a guess from the tools that the work names and from its size. It changes no mark. */
export function slowestFirst({ state: { students }, store, pool }: MarkingRun): Enrolment[] {
  if (students.length > MOST_STUDENTS_PER_JOB * pool.concurrency) return students;
  const guesses = students.map((student) => {
    const root = student.attempt && store.submissionFolder(student.key, student.attempt.digest);
    const files = root ? walkFolder((folder) => listFolder(root, folder), ".", LIMITS.entries).files : [];
    const bytes = files.reduce((sum, found) => sum + sizeOf(found), 0);
    return { student, slowness: Math.max(0, ...files.map(slownessOf)), bytes };
  });
  const bySpeed = compareBy<(typeof guesses)[number]>(
    ({ slowness }) => -slowness,
    ({ bytes }) => -bytes,
  );
  return guesses.sort(bySpeed).map(({ student }) => student);
}
