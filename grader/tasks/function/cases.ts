import type { Args, Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { GradeError } from "../../core/errors.ts";
import type { Parameter } from "../../core/program.ts";
import { type Calls, collectReplies } from "../../core/program.ts";
import type { TaskChecks } from "../checks.ts";
import { authorValue } from "../failure.ts";
import type { AuthorCode, Judging } from "../kind.ts";
import { tasksOnDemand } from "../on-demand.ts";
import { numbersOf, REAL } from "../values/compare.ts";
import { formatValue } from "../values/format.ts";
import type { Generation } from "./generate.ts";

export type FunctionJudging = Judging<FunctionTask, null>;

/** What every student is asked on one seed. */
export interface Cases {
  /** The edge cases, then the generated inputs. */
  inputs: Args[];
  expected: Value[];
}

export function callsFor({ parameters }: { parameters: Record<string, Parameter> }, inputs: Args[]): Calls {
  const names = Object.keys(parameters);
  return {
    names,
    parameters: Object.values(parameters),
    calls: inputs.map((args) => ({ args: names.map((name) => args[name]) })),
  };
}

export async function solve(task: FunctionTask, author: AuthorCode, inputs: Args[]): Promise<Value[]> {
  const replies = await collectReplies(await author.solution(), callsFor(task, inputs));
  return replies.map((reply, index) => {
    const whose = `The solution of ${task.name}, at ${formatValue(inputs[index], 12)},`;
    const value = authorValue(reply, task.returns ?? REAL, whose);
    if (numbersOf(value).some(Number.isNaN)) throw new GradeError(`${whose} gives NaN. Narrow the ranges.`);
    return value;
  });
}

/** fast-check loads only here, so a right answer to stored cases does without it. */
export function generationOf(judging: Omit<FunctionJudging, "subject">): Promise<Generation> {
  const { task, author, seed, shared } = judging;
  return shared("inputs", async () =>
    (await tasksOnDemand.functionInputs()).generateInputs(task, await author.checks<TaskChecks>(), seed),
  );
}

export function casesOf(judging: Omit<FunctionJudging, "subject">): Promise<Cases> {
  return judging.stored("cases", async () => {
    const inputs = (await generationOf(judging)).inputs.map(({ value }) => value);
    return { inputs, expected: await solve(judging.task, judging.author, inputs) };
  });
}
