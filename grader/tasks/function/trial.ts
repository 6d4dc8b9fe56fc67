import type { Inputs, Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { messageOf } from "../../core/errors.ts";
import { collectReplies, type Reply, type Subject } from "../../core/program.ts";
import type { TaskChecks } from "../checks.ts";
import {
  type Closeness,
  FUNCTION_TOLERANCE,
  haveSameLengths,
  mapNumbers,
  numbersOf,
  partsOf,
  REAL,
  toleranceOf,
  within,
  wrongParts,
} from "../values/compare.ts";
import { type Guess, readShape } from "../values/read-shape.ts";
import { constantBetween } from "./anchors.ts";
import { callsFor } from "./calls.ts";
import type { Cases, FunctionJudging } from "./cases.ts";

/** How a function did on one input. */
export interface Trial {
  args: Inputs;
  expected: Value;
  reply: Reply;
  /** The reply in the declared shape, if it fits. */
  output?: Value;
  /** Why it does not fit. */
  problem?: string;
  guesses?: Guess[];
  /** With `log_density_in`: the constant that the function adds, and the anchor at which it was measured. */
  added?: { constant: number; anchor?: Inputs };
  /** The parts of the answer that are wrong. */
  wrong: string[];
}

export const closenessOf = (task: FunctionTask, part: string): Closeness =>
  within(toleranceOf(task, part) ?? FUNCTION_TOLERANCE);

export const partsUnlike = (task: FunctionTask, actual: Value, expected: Value): string[] =>
  wrongParts(task.returns ?? REAL, actual, expected, (part) => closenessOf(task, part));

/** The output without its added constant, ready to compare with another's. */
export const comparable = ({ output, added }: Pick<Trial, "output" | "added">): Value | undefined =>
  output !== undefined && added ? mapNumbers(output, (x) => x - added.constant) : output;

export function readOutput(task: FunctionTask, reply: Reply): Pick<Trial, "output" | "problem" | "guesses"> {
  if (reply.failure) return {};
  const reading = readShape(reply.value, task.returns ?? REAL);
  return reading.problem === undefined
    ? { output: reading.value, guesses: reading.guesses }
    : { problem: reading.problem };
}

/** Compares a reply with the solution's. A log density with no `added` constant sets its own. */
function compareReply(
  task: FunctionTask,
  args: Inputs,
  expected: Value,
  reply: Reply,
  given?: Trial["added"],
): Trial {
  const reading = readOutput(task, reply);
  const { output } = reading;
  const added =
    given ??
    (task.log_density_in && output !== undefined
      ? { constant: constantBetween(output, expected) }
      : undefined);
  const actual = comparable({ output, added });
  const wrong = actual === undefined ? partsOf(task.returns ?? REAL) : partsUnlike(task, actual, expected);
  return { args, expected, reply, ...reading, added, wrong };
}

/** A trial for each case, up to any crash or time-out. A case whose anchor fails gets the anchor's trial. */
export async function tryCases(
  task: FunctionTask,
  subject: Subject,
  { inputs, expected, anchors = [] }: Cases,
  seed?: number,
): Promise<Trial[]> {
  const request = callsFor(
    task,
    inputs.flatMap((args, index) => (anchors[index] ? [anchors[index].args, args] : [args])),
  );
  if (request.calls.length > 0) request.calls[0].seed = seed;
  const replies = await collectReplies(subject, request);
  const trials: Trial[] = [];
  for (let next = 0; next < replies.length; ) {
    const index = trials.length;
    const anchor = anchors[index];
    const first = anchor && compareReply(task, anchor.args, anchor.expected, replies[next++]);
    const reply = replies[next++];
    const added = first?.added && { ...first.added, anchor: first.args };
    trials.push(
      first && (first.wrong.length > 0 || !reply)
        ? first
        : compareReply(task, inputs[index], expected[index], reply, added),
    );
    // A crash ends the replies, so it must not be hidden behind its anchor.
    if (reply?.failure && next === replies.length)
      trials[index] = compareReply(task, inputs[index], expected[index], reply);
  }
  return trials;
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
  const call = async (otherArgs: Inputs): Promise<Value> => {
    const [reply] = await collectReplies(subject, callsFor(task, [otherArgs]));
    const other = readOutput(task, reply).output;
    if (other === undefined) throw new NoOutput();
    return other;
  };
  const { laws = {} } = await author.checks<TaskChecks<Inputs>>();
  for (const law of Object.values(laws)) {
    try {
      const broken = await law({ args, output, call });
      if (broken) return broken;
    } catch (error) {
      // The reference refuses what is outside its domain, such as a negative probability.
      if (!(error instanceof NoOutput || error instanceof RangeError || error instanceof TypeError))
        throw error;
      if (task.judged_by === "laws")
        return error instanceof NoOutput
          ? "The result is not valid for this input."
          : `The result is not valid for this input (${messageOf(error)}).`;
    }
  }
  return undefined;
}
