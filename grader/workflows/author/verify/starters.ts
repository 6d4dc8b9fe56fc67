/** An untouched starter must score nothing, and show every task as not attempted. */

import { mkdir, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { MissingInterpreter } from "../../../core/errors.ts";
import { inParallel } from "../../../core/in-parallel.ts";
import { type Interpreters, interpreterOf } from "../../../core/language.ts";
import type { Question } from "../../../course/course.ts";
import { findProgram } from "../../../execution/sandbox/host.ts";
import { withPrivateFolder } from "../../../execution/sandbox/temporary-folders.ts";
import { LANGUAGES } from "../../../languages/registry.ts";
import type { Grader } from "../../../marking/grader.ts";
import { describeNotice } from "../../../reports/feedback.ts";
import { STARTERS, type Starter } from "../../student/starters.ts";

export interface StarterCheck {
  problems: [task: string, problem: string][];
  /** The languages that could not be tried, and why. */
  notices: string[];
}

/** A language's starters go in one file, so that its interpreter starts once. */
async function checkLanguage(
  grader: Grader,
  exercises: Question[],
  starter: Starter,
  { folder, seed }: { folder: string; seed: number },
): Promise<StarterCheck> {
  const check: StarterCheck = { problems: [], notices: [] };
  const [language] = starter.names;
  const submission = join(folder, language, `starter.${starter.extension}`);
  await mkdir(join(folder, language));
  await writeFile(
    submission,
    starter.write(exercises, (...words) => ["grade", ...words].join(" ")),
  );
  const result = await grader
    .mark({ submission, exercises: exercises.map(({ id }) => id), seed })
    .catch((error) => {
      if (!(error instanceof MissingInterpreter)) throw error;
      check.notices.push(`The ${language} starters were not checked. ${error.message}`);
    });
  const wrong = (task: string, what: string) =>
    check.problems.push([task, `The untouched ${language} starter ${what}`]);
  for (const { tasks, notices } of result?.exercises ?? []) {
    for (const { name, status, cause, message = "" } of tasks) {
      if (cause !== "not-attempted") wrong(name, `has the status ${status}. ${message}`);
    }
    if (notices.length > 0) wrong(tasks[0].name, `does not run cleanly. ${describeNotice(notices[0])}`);
  }
  return check;
}

/** Leaves out those of an uncommon language that is neither installed nor asked for. */
function startersToCheck(interpreters: Interpreters): Starter[] {
  const unused = LANGUAGES.filter((language) => {
    const usual = interpreterOf(language, {});
    return (
      language.interpreter.isUncommon &&
      interpreterOf(language, interpreters) === usual &&
      !findProgram(usual)
    );
  }).flatMap(({ starters }) => starters.map(({ extension }) => extension));
  return STARTERS.filter(({ extension }) => !unused.includes(extension));
}

export async function checkStarters(
  grader: Grader,
  exercises: Question[],
  seed: number,
  interpreters: Interpreters,
): Promise<StarterCheck> {
  const starters = exercises.length > 0 ? startersToCheck(interpreters) : [];
  const checks: StarterCheck[] = [];
  await withPrivateFolder((folder) =>
    inParallel([...starters.entries()], availableParallelism(), async ([index, starter]) => {
      checks[index] = await checkLanguage(grader, exercises, starter, { folder, seed });
    }),
  );
  return {
    problems: checks.flatMap(({ problems }) => problems),
    notices: checks.flatMap(({ notices }) => notices),
  };
}
