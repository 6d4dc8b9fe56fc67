/** On Gradescope, the variants of whoever handed in the work. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GradeError } from "../../../../core/errors.ts";
import type { Course } from "../../../../course/course.ts";
import { namesOf, type Variants } from "../../../../course/variants/variant.ts";
import { createGrader } from "../../../../marking/grader.ts";
import type { GraderOptions, Job } from "../../../../marking/job.ts";
import { holderFinder, variantsHeldBy } from "../../../variants/find-holders.ts";

const METADATA_FILE = "submission_metadata.json";

interface Submitter {
  sid?: string | number | null;
  email?: string;
  name?: string;
}

export interface SubmittersCourse {
  /** It gives their variants by default. */
  course: Course;
  /** Of those variants, by the id of the exercise. */
  names: Record<string, string>;
}

function submittersIn(root: string): Submitter[] {
  try {
    return [...JSON.parse(readFileSync(join(root, METADATA_FILE), "utf8")).users];
  } catch {
    throw new GradeError(`${METADATA_FILE} does not say who handed this in, so their numbers are not known.`);
  }
}

/** Of several sets of variants, that on which the work does best. */
async function bestOf(
  choices: Variants[],
  scoreOn: (variants: Variants) => Promise<number>,
): Promise<Variants> {
  if (choices.length === 1) return choices[0];
  const scores: number[] = [];
  for (const choice of choices) scores.push(await scoreOn(choice));
  return choices[scores.indexOf(Math.max(...scores))];
}

/** `root` is Gradescope's folder. Throws `GradeError` if the submitters fit no one on the roster. */
export async function courseForSubmitters(
  course: Course,
  root: string,
  job: Job & { exercises: string[] },
  options: GraderOptions,
): Promise<SubmittersCourse> {
  const stored = course.storedVariants;
  if (!stored) return { course, names: {} };
  const find = holderFinder(stored.holders);
  const holders = submittersIn(root).flatMap(({ sid, email, name }) =>
    find({ "student-number": sid?.toString(), email, name }),
  );
  const choices = variantsHeldBy(stored, holders, job.exercises);
  const grader = createGrader(course, options);
  try {
    const exercises = Object.keys(choices[0]);
    const chosen = await bestOf(
      choices,
      async (variants) => (await grader.mark({ ...job, exercises, variants })).score,
    );
    return { course: await (await grader.variants()).courseWith(chosen), names: namesOf(chosen) };
  } finally {
    await grader.close();
  }
}
