import type { Inputs, Numeric, Table, Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { GradeError } from "../../core/errors.ts";
import { type Calls, collectReplies, type Parameter } from "../../core/program.ts";
import { authorValue } from "../failure.ts";
import { tableNumbers } from "../inputs/tables.ts";
import type { AuthorCode } from "../kind.ts";
import { numbersOf, REAL } from "../values/compare.ts";
import { formatValue } from "../values/format.ts";
import { readShape } from "../values/read-shape.ts";

export const DEFAULT_RUNS = 100;

const argumentFor = (shape: Parameter, input: Inputs[string]): Numeric =>
  shape.type === "table" ? tableNumbers(input as Table, shape) : (input as Numeric);

export function callsFor(
  { parameters, runs = DEFAULT_RUNS }: { parameters: Record<string, Parameter>; runs?: number },
  inputs: Inputs[],
): Calls {
  const names = Object.keys(parameters);
  return {
    names,
    parameters: Object.values(parameters),
    calls: inputs.map((args) => ({
      args: names.map((name) => argumentFor(parameters[name], args[name])),
      results: runs,
    })),
  };
}

export async function solve(task: FunctionTask, author: AuthorCode, inputs: Inputs[]): Promise<Value[]> {
  const replies = await collectReplies(await author.solution(), callsFor(task, inputs));
  return replies.map((reply, index) => {
    const whose = `The solution of ${task.name}, at ${formatValue(inputs[index], 12)},`;
    const value = authorValue(reply, task.returns ?? REAL, whose);
    if (numbersOf(value).some(Number.isNaN)) throw new GradeError(`${whose} gives NaN. Narrow the ranges.`);
    return value;
  });
}

/** The solution's values on inputs that it need not accept. Undefined where it gives none. */
export async function solveIfAble(
  task: FunctionTask,
  author: AuthorCode,
  inputs: Inputs[],
): Promise<(Value | undefined)[]> {
  const replies = await collectReplies(await author.solution(), callsFor(task, inputs));
  return replies.map((reply) => {
    const reading = reply.failure ? undefined : readShape(reply.value, task.returns ?? REAL);
    return reading && reading.problem === undefined && !numbersOf(reading.value).some(Number.isNaN)
      ? reading.value
      : undefined;
  });
}
