/** Draws variants, and keeps only those on which the solution earns full marks and every named mistake is caught. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GradeError, MissingInterpreter, messageOf } from "../../core/errors.ts";
import { isMonteCarlo } from "../../course/author-code.ts";
import type { Course, Exercise } from "../../course/course.ts";
import { drawVariants } from "../../course/variants/draw.ts";
import { templateOf, variantsFolder } from "../../course/variants/open.ts";
import { nameOf, type Variant } from "../../course/variants/variant.ts";
import type { Grader } from "../../marking/grader.ts";
import { DEFAULT_SEED, seedFor } from "../../marking/seeds.ts";
import { storedWork } from "../../marking/stored-work.ts";
import { judgeOf, parametersOf } from "../../tasks/kinds.ts";
import { verifyTasks } from "../author/verify/verify-exercise.ts";

/** After this many draws in a row that repeat an earlier one, `variant()` is taken to have no more. */
const MOST_REPEATS = 200;
/** After this many new ones in a row that cannot be used, likewise. */
const MOST_REFUSALS = 25;

export interface Checked {
  variant: Variant;
  /** Why it may not be used. */
  problem?: string;
  /** Its key takes more than one reading of each solution and mistake. */
  isCostly?: boolean;
}

async function hasCostlyKey({ tasks, variant }: Exercise): Promise<boolean> {
  // A function that does not change costs little, but every other key is worked out afresh to see whether it does.
  for (const task of tasks.filter((one) => !parametersOf(one) || variant?.ownKeys.includes(one.name)))
    if (parametersOf(task) || isMonteCarlo(task) || (await judgeOf(task)).asSubmission) return true;
  return false;
}

/** Compiles a variant, and verifies the tasks that it changes. */
export async function checkVariant(
  course: Course,
  grader: Grader,
  id: string,
  variant: Variant,
): Promise<Checked> {
  let exercise: Exercise;
  try {
    exercise = (await (await grader.variants()).courseWith({ [id]: variant })).exercise(id);
  } catch (error) {
    if (error instanceof MissingInterpreter || (error as NodeJS.ErrnoException).syscall) throw error;
    return { variant, problem: messageOf(error) };
  }
  const problems = await storedWork(
    join(variantsFolder(course, id), nameOf(variant), "problems.json"),
    async () => {
      const verified = await grader.keys.using([exercise], () => verifyTasks(grader, exercise, DEFAULT_SEED));
      return verified.flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}`));
    },
  );
  return { variant, problem: problems[0], isCostly: await hasCostlyKey(exercise) };
}

/** The plain version's answers are no secret. */
const isPlain = (course: Course, id: string, { given, files }: Variant): boolean =>
  JSON.stringify(given) === JSON.stringify(templateOf(course, id).given) &&
  Object.entries(files).every(([name, text]) => text === readFileSync(course.dataFile(id, name), "utf8"));

/** The different variants of a series, each checked, until they run out. Those named in `known` are passed over. */
export async function* checkedVariants(
  course: Course,
  grader: Grader,
  id: string,
  series: string,
  known: string[] = [],
): AsyncGenerator<Checked, void> {
  const { machine } = await grader.variants();
  const seen = new Set<string>();
  let [repeats, refusals] = [0, 0];
  for await (const variant of drawVariants(course, id, (draw) => seedFor(draw, `${series} ${id}`), machine)) {
    const name = nameOf(variant);
    repeats = seen.has(name) || isPlain(course, id, variant) ? repeats + 1 : 0;
    seen.add(name);
    if (repeats === MOST_REPEATS) return;
    if (known.includes(name)) refusals = 0;
    if (repeats > 0 || known.includes(name)) continue;
    const checked = await checkVariant(course, grader, id, variant);
    yield checked;
    refusals = checked.problem ? refusals + 1 : 0;
    if (refusals === MOST_REFUSALS) return;
  }
}

/** The series that a release draws from, and whose start `verify` tries. */
export const classSeries = ({ title }: Course): string => `class ${title}`;

export function describeRefusal({ variant: { given }, problem }: Checked): string {
  const values = Object.entries(given).flatMap(([name, value]) =>
    typeof value === "string" ? [] : [`${name} = ${value}`],
  );
  return `${values.length > 0 ? `With ${values.join(", ")}` : "On one set of data"}, ${problem}`;
}

export const noUsableVariant = (id: string, refused?: Checked): GradeError =>
  new GradeError(
    `No variant of exercise ${id} can be used. ${refused ? describeRefusal(refused) : "variant() gives only the plain version."}`,
  );
