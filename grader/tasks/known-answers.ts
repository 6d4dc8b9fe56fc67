/** A student who hands in a known answer must earn full marks. */

import { isDeepStrictEqual } from "node:util";
import type { Task } from "../../schemas/exercise.ts";
import type { Pin } from "../../schemas/tasks/common.ts";
import type { FunctionTask } from "../../schemas/tasks/function.ts";
import { isRecord } from "../core/json.ts";
import { collectReplies, type Raw, type Reply, type Subject } from "../core/program.ts";
import type { Judging } from "./kind.ts";
import { REAL } from "./values/compare.ts";
import { readShape } from "./values/read-shape.ts";

type AnyJudging = Judging<Task, unknown>;

/** A known answer may state only some fields of a record. The solution's reply gives the rest. */
function completed(task: Task, { answer }: Pin, solution: Reply): Reply {
  const shape = ("returns" in task && task.returns) || REAL;
  const reading = isRecord(answer) && !solution.failure ? readShape(solution.value, shape) : undefined;
  const others = reading?.problem === undefined && isRecord(reading?.value) ? reading.value : undefined;
  return { value: (others ? { ...(others as object), ...(answer as object) } : answer) as Raw };
}

/** The solution, but for the known answer's own input. That is the only one that the task then tries. */
function atKnownInput(judging: AnyJudging, task: FunctionTask, pin: Pin): AnyJudging {
  const { subject: solution } = judging;
  const known = Object.keys(task.parameters).map((name) => pin.args?.[name]);
  const afresh = <Data>(_key: string, compute: () => Promise<Data>) => compute();
  const subject: Subject = {
    ...solution,
    async *call(request) {
      for (const [index, reply] of (await collectReplies(solution, request)).entries())
        yield isDeepStrictEqual(request.calls[index].args, known) ? completed(task, pin, reply) : reply;
    },
  };
  const only = { ...task, edge_cases: [pin.args ?? {}], runs: 0, mistakes: undefined };
  return { ...judging, task: only, subject, shared: afresh, stored: afresh };
}

/**
 * What to mark in order to hand in a known answer, given the judging of the solution.
 * Undefined where a known answer is only a fact about the answer, such as a formula's value at one point.
 */
export function knownAsSubmission(judging: AnyJudging, pin: Pin): AnyJudging | undefined {
  const { task, subject } = judging;
  if (task.kind === "function") return task.log_density_in ? undefined : atKnownInput(judging, task, pin);
  if (task.kind !== "value" && task.kind !== "choice") return undefined;
  return {
    ...judging,
    subject: { ...subject, read: async () => completed(task, pin, await subject.read()) },
  };
}
