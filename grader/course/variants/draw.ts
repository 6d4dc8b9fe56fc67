/** Calls an exercise's `variant()`. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Given } from "../../../schemas/exercise.ts";
import { GradeError } from "../../core/errors.ts";
import { isRecord } from "../../core/json.ts";
import type { Machine } from "../../core/launcher.ts";
import { collectReplies, type Raw } from "../../core/program.ts";
import { listOf } from "../../core/words.ts";
import { authorRaw } from "../../tasks/failure.ts";
import { formatValue } from "../../tasks/values/format.ts";
import { openAuthorPrograms } from "../author-programs.ts";
import type { Course } from "../course.ts";
import { dataText, tidyNumber } from "./data-text.ts";
import { placeholdersIn } from "./fill-in.ts";
import { templateOf } from "./open.ts";
import type { Variant } from "./variant.ts";

/** A value of the same form as the plain one. R gives a list of one as a number. */
function givenValue(name: string, value: Raw, plain: Given[string]): Given[string] {
  const items = [value].flat();
  if (typeof plain === "string" && typeof value === "string") return value;
  if (items.every((item) => Number.isFinite(item))) {
    const numbers = (items as number[]).map(tidyNumber);
    if (Array.isArray(plain)) return numbers;
    if (typeof plain === "number" && numbers.length === 1) return numbers[0];
  }
  throw new GradeError(
    `variant() gives ${formatValue(value)} for ${name}, which must be of the same form as ${formatValue(plain)}.`,
  );
}

/** A student keeps one copy of such a file, and so would work the other exercise on the wrong data. */
function refuseSharedData(course: Course, id: string, name: string): void {
  const hashIn = (exercise: string): string => course.question(exercise).dataHashes[name];
  const other = course.exercises.find(
    (one) => one.id !== id && one.data.includes(name) && hashIn(one.id) === hashIn(id),
  );
  if (other)
    throw new GradeError(
      `variant() replaces ${name}, which exercise ${other.id} uses too. Rename one of the files.`,
    );
}

function variantFrom(course: Course, id: string, drawn: Raw): Variant {
  const { given, texts } = templateOf(course, id);
  const { data = [] } = texts;
  const allowed = listOf([...Object.keys(given), ...data], "or") || 'a name under "given" or "data"';
  if (!isRecord(drawn)) throw new GradeError(`variant() must give values by name, for ${allowed}.`);
  const variant: Variant = { given: { ...given }, files: {} };
  const shown = placeholdersIn({ ...texts, workedSolution: undefined });
  for (const name of Object.keys(drawn).sort()) {
    const value = (drawn as Record<string, Raw>)[name];
    if (data.includes(name))
      variant.files[name] = dataText(
        name,
        value,
        new TextDecoder().decode(readFileSync(course.dataFile(id, name))),
      );
    else if (!Object.hasOwn(given, name))
      throw new GradeError(`variant() gives ${name}, which is not ${allowed}.`);
    else if (!shown.includes(name))
      throw new GradeError(
        `variant() changes ${name}, which students are never told. Show it as {{${name}}}.`,
      );
    else variant.given[name] = givenValue(name, value, given[name]);
  }
  for (const name of Object.keys(variant.files)) refuseSharedData(course, id, name);
  return variant;
}

/** A variant for each seed in turn, all from one run of the file. */
export async function* drawVariants(
  course: Course,
  id: string,
  seedOf: (draw: number) => number,
  machine: () => Machine,
): AsyncGenerator<Variant, never> {
  const { file } = templateOf(course, id);
  const folder = join(course.compiledFolder, id);
  const programs = openAuthorPrograms({ folder, hasCode: course.key(id).hasCode, machine, seed: seedOf(0) });
  try {
    for (let draw = 0; ; draw++) {
      const subject = await programs.subject("variant", file, "variant");
      const [reply] = await collectReplies(subject, {
        parameters: [],
        calls: [{ args: [], seed: seedOf(draw) }],
      });
      yield variantFrom(course, id, authorRaw(reply, `variant() in ${file}`));
    }
  } finally {
    await programs.close();
  }
}
