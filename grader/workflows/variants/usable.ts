/** Draws variants, and keeps only those on which the solution earns full marks and every named mistake is caught. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GradeError, MissingInterpreter, messageOf } from "../../core/errors.ts";
import type { Course, Exercise } from "../../course/course.ts";
import { uncompiled } from "../../course/variants/compile.ts";
import { drawVariants } from "../../course/variants/draw.ts";
import { templateOf, variantsFolder } from "../../course/variants/open.ts";
import { isRepeatedBy, type Readings } from "../../course/variants/readings.ts";
import { nameOf, type Variant } from "../../course/variants/variant.ts";
import type { Grader } from "../../marking/grader.ts";
import { DEFAULT_SEED, seedFor } from "../../marking/seeds.ts";
import { storedWork } from "../../marking/stored-work.ts";
import { isMonteCarlo, judgeOf, parametersOf } from "../../tasks/kinds.ts";
import { rerunOf, verifyTasks } from "../author/verify/verify-exercise.ts";

/** After this many draws in a row that repeat an earlier one, `variant()` is taken to have no more. */
const MOST_REPEATS = 200;
/** After this many new ones in a row that cannot be used, likewise. */
const MOST_REFUSALS = 25;
/** With fewer than these left to check, a thread would not earn back the time that it takes to start. */
const WORTH_SHARING = { cheap: 40, costly: 3 };
/** Enough to keep every thread busy. */
const MOST_AHEAD = 32;
/** In the folder of a compiled variant that can be used. */
const PASSED_FILE = "passed";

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

/** The readings, if the first variant to be checked showed that a fresh run of this exercise repeats them. */
async function ifRepeatable(
  course: Course,
  { keys }: Grader,
  exercise: Exercise,
  readings: Readings,
): Promise<Readings | undefined> {
  const isRepeatable = await storedWork(join(variantsFolder(course, exercise.id), "repeatable.json"), () => {
    const rerun = rerunOf(keys, exercise, DEFAULT_SEED);
    return isRepeatedBy(rerun, readings)
      .catch(() => false)
      .finally(rerun.close);
  });
  return isRepeatable ? readings : undefined;
}

/** Compiles a variant, and verifies the tasks that it changes. Only a pass is remembered, as a failure may be this run's. */
export function checkVariant(course: Course, grader: Grader, id: string, variant: Variant): Promise<Checked> {
  const version = uncompiled(course, id, variant);
  // Its code stays open from the one step to the other.
  return grader.keys.using([version], async () => {
    const variants = await grader.variants();
    let readings: Readings | undefined;
    let exercise: Exercise;
    try {
      readings = await variants.compile(id, variant);
      exercise = (await variants.courseWith({ [id]: variant })).exercise(id);
    } catch (error) {
      if (error instanceof MissingInterpreter || (error as NodeJS.ErrnoException).syscall) throw error;
      return { variant, problem: messageOf(error) };
    }
    const isCostly = await hasCostlyKey(exercise);
    const passed = join(version.variant.folder, PASSED_FILE);
    if (existsSync(passed)) return { variant, isCostly };
    readings &&= await ifRepeatable(course, grader, exercise, readings);
    const verified = await verifyTasks(grader, exercise, DEFAULT_SEED, readings);
    const [problem] = verified.flatMap(({ name, problems }) => problems.map((one) => `${name}: ${one}`));
    if (!problem) writeFileSync(passed, "");
    return { variant, problem, isCostly };
  });
}

/** Checks a variant on another core, and gives nothing unless it can be used. */
export type CheckElsewhere = (variant: Variant) => Promise<Checked | undefined>;

export interface Sharing {
  elsewhere?: CheckElsewhere;
  /** How many more usable variants the caller will take, for certain. No more than these are checked ahead. */
  stillWanted(): number;
}

/** Checks some variants, and gives them in their order. */
export async function* checkEach(
  course: Course,
  grader: Grader,
  id: string,
  variants: Iterator<Variant> | AsyncIterator<Variant>,
  sharing?: Sharing,
): AsyncGenerator<Checked, void> {
  const ahead: { variant: Variant; passed?: Promise<Checked | undefined> }[] = [];
  // The first is always checked here. That shows what one costs, and stores the work that all of them share.
  let elsewhere: CheckElsewhere | undefined;
  try {
    for (;;) {
      const wanted = elsewhere && sharing ? Math.min(sharing.stillWanted(), MOST_AHEAD) : 1;
      while (ahead.length < Math.max(wanted, 1)) {
        const { done, value: variant } = await variants.next();
        if (done) break;
        ahead.push({ variant, passed: elsewhere?.(variant) });
      }
      const next = ahead.shift();
      if (!next) return;
      const checked = (await next.passed) ?? (await checkVariant(course, grader, id, next.variant));
      yield checked;
      if (sharing && sharing.stillWanted() >= WORTH_SHARING[checked.isCostly ? "costly" : "cheap"])
        elsewhere = sharing.elsewhere;
    }
  } finally {
    await Promise.all([variants.return?.(), ...ahead.map(({ passed }) => passed)]);
  }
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
  sharing?: Sharing,
): AsyncGenerator<Checked, void> {
  const { machine } = await grader.variants();
  /** The new variants that come next after a known one, which ends any row of refusals. */
  const afterKnown = new Set<string>();
  async function* newVariants(): AsyncGenerator<Variant, void> {
    const seen = new Set<string>();
    let [repeats, metKnown] = [0, false];
    for await (const variant of drawVariants(
      course,
      id,
      (draw) => seedFor(draw, `${series} ${id}`),
      machine,
    )) {
      const name = nameOf(variant);
      repeats = seen.has(name) || isPlain(course, id, variant) ? repeats + 1 : 0;
      seen.add(name);
      if (repeats === MOST_REPEATS) return;
      metKnown ||= known.includes(name);
      if (repeats > 0 || known.includes(name)) continue;
      if (metKnown) afterKnown.add(name);
      metKnown = false;
      yield variant;
    }
  }
  let refusals = 0;
  for await (const checked of checkEach(course, grader, id, newVariants(), sharing)) {
    yield checked;
    if (afterKnown.has(nameOf(checked.variant))) refusals = 0;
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
