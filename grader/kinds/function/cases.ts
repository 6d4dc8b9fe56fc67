import { type Arbitrary, Value as Generated } from "fast-check";
import type { Args, Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import type { TaskChecks } from "../../course/checks.ts";
import { GradeError } from "../../errors.ts";
import { argsInRanges, randomFromSeed } from "../../inputs/arbitraries.ts";
import { type Calls, collectReplies } from "../../runner/program.ts";
import { numbersOf, REAL } from "../../values/compare.ts";
import { formatValue } from "../../values/format.ts";
import { modelValue } from "../failure.ts";
import type { Model } from "../kind.ts";

const DEFAULT_RUNS = 100;
const MOST_REJECTED = 1000;

/** What every student is asked on one seed. */
export interface Cases {
  arbitrary: Arbitrary<Args>;
  checks: TaskChecks;
  /** The edge cases, then the generated inputs. */
  inputs: Generated<Args>[];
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

export async function generateCases(task: FunctionTask, model: Model, seed: number): Promise<Cases> {
  const checks = await model.checks<TaskChecks>();
  const arbitrary = checks.generator ?? argsInRanges(task);
  const random = randomFromSeed(seed);
  const draw = (): Generated<Args> => {
    for (let tries = 0; tries < MOST_REJECTED; tries++) {
      const input = arbitrary.generate(random, undefined);
      if (checks.accepts?.(input.value) ?? true) return input;
    }
    throw new GradeError(
      `The "accepts" of ${task.name} rejects nearly every input. Write a generator instead.`,
    );
  };
  const inputs = [
    ...(task.edge_cases ?? []).map((args) => new Generated(args, undefined)),
    ...Array.from({ length: task.runs ?? DEFAULT_RUNS }, draw),
  ];
  const expected = await solve(
    task,
    model,
    inputs.map(({ value }) => value),
  );
  return { arbitrary, checks, inputs, expected };
}
