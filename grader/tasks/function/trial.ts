import type { Args, Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { isRecord } from "../../core/json.ts";
import { collectReplies, type Reply } from "../../core/program.ts";
import type { TaskChecks } from "../checks.ts";
import {
  type Closeness,
  FUNCTION_TOLERANCE,
  numbersOf,
  partsOf,
  REAL,
  within,
  wrongParts,
} from "../values/compare.ts";
import { readShape } from "../values/read-shape.ts";
import { callsFor, type FunctionJudging } from "./cases.ts";

/** How a function did on one input. */
export interface Trial {
  args: Args;
  expected: Value;
  reply: Reply;
  /** The reply in the declared shape, if it fits. */
  output?: Value;
  /** Why it does not fit. */
  problem?: string;
  /** The parts of the answer that are wrong. */
  wrong: string[];
}

export const closenessOf = (task: FunctionTask): Closeness => within(task.tolerance ?? FUNCTION_TOLERANCE);

export function readOutput(task: FunctionTask, reply: Reply): Pick<Trial, "output" | "problem"> {
  if (reply.failure) return {};
  const reading = readShape(reply.value, task.returns ?? REAL);
  return reading.problem === undefined ? { output: reading.value } : { problem: reading.problem };
}

/** Compares a reply with the solution's. */
export function compareReply(task: FunctionTask, args: Args, expected: Value, reply: Reply): Trial {
  const shape = task.returns ?? REAL;
  const { output, problem } = readOutput(task, reply);
  const wrong =
    output === undefined ? partsOf(shape) : wrongParts(shape, output, expected, () => closenessOf(task));
  return { args, expected, reply, output, problem, wrong };
}

/** Whether two values have lists of the same lengths, so that a law written for one can read the other. */
export function haveSameLengths(first: unknown, second: unknown): boolean {
  if (!Array.isArray(first) && !isRecord(first)) return typeof second === "number";
  const [own, other] = [Object.values(first), Object.values(second as object)];
  return own.length === other.length && own.every((part, index) => haveSameLengths(part, other[index]));
}

class NoOutput extends Error {}

/** The sentence of the first law that an output breaks. A law holds nothing against a reply that it cannot read. */
export async function brokenLaw(
  { task, author, subject }: FunctionJudging,
  trial: Trial,
): Promise<string | undefined> {
  const { args, output, expected } = trial;
  if (output === undefined || numbersOf(output).some(Number.isNaN)) return undefined;
  if (task.judged_by !== "laws" && !haveSameLengths(output, expected)) return undefined;
  const call = async (otherArgs: Args): Promise<Value> => {
    const [reply] = await collectReplies(subject, callsFor(task, [otherArgs]));
    const other = readOutput(task, reply).output;
    if (other === undefined) throw new NoOutput();
    return other;
  };
  const { laws = {} } = await author.checks<TaskChecks>();
  for (const law of Object.values(laws)) {
    try {
      const broken = await law({ args, output, call });
      if (broken) return broken;
    } catch (error) {
      // The reference refuses what is outside its domain, such as a negative probability.
      if (!(error instanceof NoOutput || error instanceof RangeError || error instanceof TypeError))
        throw error;
      if (task.judged_by === "laws") return "The result is not valid for this input.";
    }
  }
  return undefined;
}
