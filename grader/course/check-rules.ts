/** A check that is misnamed would never run, and so let wrong answers pass. */

import type { Task } from "../../schemas/exercise.ts";
import { isRecord } from "../core/json.ts";
import { nearestName } from "../core/names.ts";
import { listOf } from "../core/words.ts";
import type { ChecksModule } from "../tasks/checks.ts";
import { checksTakenBy } from "../tasks/checks-taken.ts";
import { isJudgedByLaws } from "../tasks/kinds.ts";
import { interpretedLanguage } from "./author-programs.ts";

function unknownName(name: string, what: string, allowed: string[]): string {
  const nearest = nearestName(name, allowed);
  const otherwise = allowed.length > 0 ? `Use ${listOf(allowed, "or")}.` : "Remove it.";
  return `${name} is not ${what}, so it would not be used. ${nearest ? `Did you mean ${nearest}?` : otherwise}`;
}

function* taskCheckProblems(task: Task, checks: unknown, isScript: boolean): Generator<string> {
  const allowed = checksTakenBy(task, isScript);
  if (!isRecord(checks)) {
    yield `${task.name} must hold checks by name: ${listOf(allowed, "or")}.`;
    return;
  }
  const isFunction = (value: unknown): boolean =>
    isScript ? value === "function" : typeof value === "function";
  for (const [name, check] of Object.entries(checks)) {
    if (!allowed.includes(name)) yield unknownName(name, `a check that ${task.name} can have`, allowed);
    else if (name !== "generator" && name !== "accepts") {
      if (!isRecord(check) || !Object.values(check).every(isFunction))
        yield `"${name}" of ${task.name} must hold functions, each under a name of its own.`;
    } else if (name === "generator" && !isScript) {
      if (!isRecord(check) || !isFunction(check.generate))
        yield `The generator of ${task.name} must be a fast-check arbitrary.`;
    } else if (!isFunction(check)) yield `The ${name} of ${task.name} must be a function.`;
  }
}

/** A sentence for each part of a file of checks that is misnamed or has the wrong form. */
export function* checkProblems(file: string, written: ChecksModule, tasks: Task[]): Generator<string> {
  const isScript = interpretedLanguage(file) !== undefined;
  const checkable = tasks.filter((task) => checksTakenBy(task, isScript).length > 0);
  for (const [name, checks] of Object.entries(written)) {
    const task = checkable.find((one) => one.name === name);
    if (task) yield* taskCheckProblems(task, checks, isScript);
    else if (isScript || name !== "figures") {
      const names = [...checkable.map((one) => one.name), ...(isScript ? [] : ["figures"])];
      yield unknownName(name, "the name of a task that takes checks", names);
    }
  }
}

/** Whether `judged_by: laws` has no law to judge by, and so would pass any answer. */
export function lacksLaws(task: Task, written: ChecksModule): boolean {
  const checks = written[task.name];
  const laws = isRecord(checks) && isRecord(checks.laws) ? Object.keys(checks.laws) : [];
  return isJudgedByLaws(task) && laws.length === 0;
}
