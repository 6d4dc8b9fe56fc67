/** A release's folder of variants: `roster.json`, and `EXERCISE/NAME.json` for each variant. It is only ever added to. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import { GradeError } from "../../core/errors.ts";
import type { Course } from "../../course/course.ts";
import { questionOf } from "../../course/variants/fill-in.ts";
import { templateOf, withCompiledVariants } from "../../course/variants/open.ts";
import { type Holder, nameOf, type StoredVariants, type Variant } from "../../course/variants/variant.ts";

const ROSTER_FILE = "roster.json";
const VERSION = 1;

function readStored<Content>(file: string, isWhole: (content: Content) => boolean): Content {
  try {
    const content = JSON.parse(readFileSync(file, "utf8"));
    if (isWhole(content)) return content;
  } catch {
    // It gets the same message as one that has been changed.
  }
  throw new GradeError(
    `${file} is missing, changed, or from a later bayes-grader. Restore it from a copy of the release.`,
  );
}

export const hasStoredVariants = (folder: string): boolean => existsSync(folder);

export function readVariants(folder: string): StoredVariants {
  const { holders } = readStored<{ version: number; holders: Holder[] }>(
    join(folder, ROSTER_FILE),
    ({ version, holders }) => version === VERSION && Array.isArray(holders),
  );
  return {
    holders,
    read: (id, name) => readStored<Variant>(join(folder, id, `${name}.json`), (one) => nameOf(one) === name),
  };
}

export function writeVariants(
  folder: string,
  holders: Holder[],
  added: [id: string, variant: Variant][],
): void {
  const roster = (listed: Holder[]): void =>
    writeFileSync(
      join(folder, ROSTER_FILE),
      `${JSON.stringify({ version: VERSION, holders: listed }, null, 1)}\n`,
    );
  // At no moment does the roster name a variant that is not there.
  if (!hasStoredVariants(folder)) roster([]);
  for (const [id, variant] of added)
    writeFileSync(join(folder, id, `${nameOf(variant)}.json`), JSON.stringify(variant), { fsync: false });
  roster(holders);
}

/** The course for marking a release. It gives any stored variant's question by name, and its key once that is compiled. */
export function withStoredVariants(course: Course, folder: string | undefined): Course {
  if (folder === undefined) return course;
  const stored = readVariants(folder);
  return {
    ...withCompiledVariants(course),
    storedVariants: stored,
    question: (id, name) =>
      name === undefined
        ? course.question(id)
        : questionOf(templateOf(course, id), stored.read(id, name), course.question(id)),
  };
}
