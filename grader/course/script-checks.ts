/** Gives checks.py and checks.R the form of checks.ts. Each check is a call into the interpreter. */

import { type Arbitrary, nat, noShrink, tuple } from "fast-check";
import type { Task } from "../../schemas/exercise.ts";
import type { Inputs, Value } from "../../schemas/shape.ts";
import type { FunctionTask } from "../../schemas/tasks/function.ts";
import { GradeError } from "../core/errors.ts";
import { isRecord } from "../core/json.ts";
import { collectReplies, type Raw, type Reply, type Subject } from "../core/program.ts";
import { listOf } from "../core/words.ts";
import { CHECKS_ENTRY } from "../languages/author-cells.ts";
import type { ChecksModule, Law, TaskChecks } from "../tasks/checks.ts";
import { checksTakenBy } from "../tasks/checks-taken.ts";
import { authorRaw } from "../tasks/failure.ts";
import { callsFor } from "../tasks/function/cases.ts";
import { inputsInRanges } from "../tasks/inputs/arbitraries.ts";
import { readArguments } from "../tasks/inputs/read-arguments.ts";
import { rangeBreaches } from "../tasks/inputs/rules.ts";
import { flatSpace } from "../tasks/inputs/tables.ts";
import { formatValue } from "../tasks/values/format.ts";

/** The name under which the file holds all of its checks. */
const CHECKS = "checks";
const ADAPTER = "checks";
/** No parameter can have this name. */
const SEED = "generator's seed";
const MOST_CALLS_PER_LAW = 200;

type SubjectNamed = (name: string) => Promise<Subject>;
/** Calls one of a task's checks on those of its arguments that are given. */
type Ask = (options: Record<string, Raw>, args: Inputs, seed?: number) => Promise<Reply>;

function asker(task: FunctionTask, subjectNamed: SubjectNamed): Ask {
  return async (options, args, seed = 1) => {
    const given = Object.entries(task.parameters).filter(([name]) => name in args);
    const request = callsFor({ parameters: Object.fromEntries(given) }, [args]);
    request.calls[0].seed = seed;
    request.adapter = {
      name: ADAPTER,
      options: { ...options, task: task.name, names: given.map(([name]) => name) },
    };
    return (await collectReplies(await subjectNamed(CHECKS_ENTRY), request))[0];
  };
}

/** The arguments that the author's code gave by name. They replace those of `others`. */
function argumentsFrom(task: FunctionTask, raw: Raw, others: Inputs, whose: string): Inputs {
  const names = Object.keys(task.parameters);
  const given = isRecord(raw) ? { ...others, ...(raw as object) } : {};
  if (Object.keys(given).sort().join() !== names.toSorted().join()) {
    const found = listOf(Object.keys(isRecord(raw) ? raw : {})) || "no names";
    throw new GradeError(`${whose} must give ${listOf(names)} by name, but gives ${found}.`);
  }
  return readArguments(task.parameters, given, whose);
}

/**
 * A law cannot wait for a student's function from within its own process. It stops at its first unanswered call, and
 * runs again from the start with one more reply.
 */
function scriptLaw(task: FunctionTask, law: string, ask: Ask): Law<Inputs> {
  const whose = `The law ${law} of ${task.name}`;
  return async ({ args, output, call }) => {
    const outputs: Value[] = [output];
    while (outputs.length <= MOST_CALLS_PER_LAW) {
      const reply = await ask({ check: "laws", law, outputs }, args);
      // As in checks.ts, a law may refuse a result that is outside its domain.
      if (reply.failure?.kind === "exception") throw new RangeError(reply.failure.message);
      const { broken, needs } = authorRaw(reply, whose) as Record<string, Raw | undefined>;
      if (needs === undefined) {
        if (broken === null || typeof broken === "string") return broken ?? undefined;
        throw new GradeError(
          `${whose} gives ${formatValue(broken as Raw)}. It must give a sentence if it is broken, and otherwise nothing.`,
        );
      }
      outputs.push(await call(argumentsFrom(task, needs, args, `A call in the law ${law} of ${task.name}`)));
    }
    throw new GradeError(`${whose} makes more than ${MOST_CALLS_PER_LAW} calls.`);
  };
}

/** The parameters that can be drawn from their ranges alone. */
function rangedParameters({ parameters, sizes }: FunctionTask): FunctionTask["parameters"] {
  let ranged: FunctionTask["parameters"] = {};
  for (const [name, shape] of Object.entries(parameters)) {
    const more = { ...ranged, [name]: shape };
    if ([...rangeBreaches("parameters", flatSpace({ parameters: more }).parameters, sizes)].length === 0)
      ranged = more;
  }
  return ranged;
}

/** The generator starts from arguments drawn from the ranges. Those shrink, and its own random numbers stay. */
function scriptGenerator(task: FunctionTask, ask: Ask) {
  const whose = `The generator of ${task.name}`;
  const drawn = inputsInRanges({ parameters: rangedParameters(task), sizes: task.sizes });
  const generator: Arbitrary<Inputs> = tuple(drawn, noShrink(nat())).map(([args, seed]) => ({
    ...args,
    [SEED]: seed,
  }));
  async function finish({ [SEED]: seed, ...args }: Inputs): Promise<Inputs> {
    const given = authorRaw(await ask({ check: "generator" }, args, seed as number), whose);
    return argumentsFrom(task, given, args, whose);
  }
  return { generator, finish };
}

function scriptFilter(task: FunctionTask, ask: Ask) {
  const whose = `The "accepts" of ${task.name}`;
  return async (args: Inputs): Promise<boolean> => {
    const verdict = authorRaw(await ask({ check: "accepts" }, args), whose);
    if (typeof verdict === "boolean") return verdict;
    throw new GradeError(`${whose} gives ${formatValue(verdict)}, but must give true or false.`);
  };
}

function taskChecks(task: FunctionTask, outline: Record<string, unknown>, ask: Ask): TaskChecks<Inputs> {
  const laws = Object.keys(isRecord(outline.laws) ? outline.laws : {});
  return {
    laws: Object.fromEntries(laws.map((law) => [law, scriptLaw(task, law, ask)])),
    ...("generator" in outline && scriptGenerator(task, ask)),
    ...("accepts" in outline && { accepts: scriptFilter(task, ask) }),
  };
}

export async function scriptChecks(
  tasks: Task[],
  subjectNamed: SubjectNamed,
): Promise<Record<"written" | "usable", ChecksModule>> {
  const written = authorRaw(await (await subjectNamed(CHECKS)).read({ name: ADAPTER }), CHECKS);
  if (!isRecord(written))
    throw new GradeError(`${CHECKS} must hold the checks of each task under the task's name.`);
  const usable: ChecksModule = {};
  for (const task of tasks.filter((one) => checksTakenBy(one, true).length > 0) as FunctionTask[]) {
    const outline = written[task.name];
    if (isRecord(outline)) usable[task.name] = taskChecks(task, outline, asker(task, subjectNamed));
  }
  return { written, usable };
}
