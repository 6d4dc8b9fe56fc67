import type { Args, Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import type { TaskChecks } from "../../course/checks.ts";
import { GradeError } from "../../errors.ts";
import { type Calls, collectReplies } from "../../runner/program.ts";
import { numbersOf, REAL } from "../../values/compare.ts";
import { formatValue } from "../../values/format.ts";
import { modelValue } from "../failure.ts";
import type { Attempt, Model } from "../kind.ts";
import type { Generation } from "./generate.ts";

export type FunctionAttempt = Attempt<FunctionTask, null>;

/** What every student is asked on one seed. */
export interface Cases {
  /** The edge cases, then the generated inputs. */
  inputs: Args[];
  expected: Value[];
}

export function callsFor({ parameters }: Pick<FunctionTask, "parameters">, inputs: Args[]): Calls {
  const names = Object.keys(parameters);
  return {
    parameters: Object.values(parameters),
    calls: inputs.map((args) => ({ args: names.map((name) => args[name]) })),
  };
}

export async function solve(task: FunctionTask, model: Model, inputs: Args[]): Promise<Value[]> {
  const replies = await collectReplies(await model.solution(), callsFor(task, inputs));
  return replies.map((reply, index) => {
    const whose = `The solution of ${task.name}, at ${formatValue(inputs[index], 12)},`;
    const value = modelValue(reply, task.returns ?? REAL, whose);
    if (numbersOf(value).some(Number.isNaN)) throw new GradeError(`${whose} gives NaN. Narrow the ranges.`);
    return value;
  });
}

/** fast-check loads only here, so a right answer to stored cases does without it. */
export function generationOf(attempt: Omit<FunctionAttempt, "subject">): Promise<Generation> {
  const { task, model, seed, shared } = attempt;
  return shared("inputs", async () =>
    (await import("./generate.ts")).generateInputs(task, await model.checks<TaskChecks>(), seed),
  );
}

export function casesOf(attempt: Omit<FunctionAttempt, "subject">): Promise<Cases> {
  return attempt.stored("cases", async () => {
    const inputs = (await generationOf(attempt)).inputs.map(({ value }) => value);
    return { inputs, expected: await solve(attempt.task, attempt.model, inputs) };
  });
}
