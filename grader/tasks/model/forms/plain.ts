/** A function of the data and the unknowns that returns the log posterior. */
import type { Args } from "../../../../schemas/shape.ts";
import type { ModelTask } from "../../../../schemas/tasks/model.ts";
import { type Calls, collectReplies, type Reply, type Subject } from "../../../core/program.ts";
import { failureVerdict } from "../../failure.ts";
import { REAL } from "../../values/compare.ts";
import { readShape } from "../../values/read-shape.ts";
import { waysToAnswer } from "../kind.ts";
import { allShapes } from "../space.ts";
import { byQuery, type Density, failed, isOrdinaryError, type Model, unreadable } from "./model.ts";

/** The stated name of what each of a function's own parameters receives, in their order. */
export type Binding = Map<string, string>;

/** A task's time is meant for at least this many values of the density, however few one request asks for. */
const LEAST_POINTS = 100;

export function callsWith(task: ModelTask, binding: Binding, inputs: Args[]): Calls {
  const shapes = allShapes(task);
  const results = Math.max(LEAST_POINTS, inputs.length);
  const stated = [...binding.values()];
  return {
    names: [...binding.keys()],
    parameters: stated.map((name) => shapes[name]),
    calls: inputs.map((args) => ({ args: stated.map((name) => args[name]), results })),
  };
}

function densityOf(task: ModelTask, reply: Reply): Density {
  if (reply.failure) {
    if (!isOrdinaryError(reply.failure)) throw failed(reply.failure);
    return { log: Number.NaN, trouble: failureVerdict(reply.failure) };
  }
  const reading = readShape(reply.value, REAL);
  if (reading.problem === undefined) return { log: reading.value as number };
  return { log: Number.NaN, trouble: unreadable(`${reading.problem} ${waysToAnswer(task)}`).verdict };
}

export function plainModel(task: ModelTask, subject: Subject, binding: Binding): Model {
  return {
    async evaluate(queries) {
      const inputs = queries.flatMap(({ data, points }) => points.map((point) => ({ ...data, ...point })));
      const replies = await collectReplies(subject, callsWith(task, binding, inputs));
      return byQuery(
        queries,
        replies.map((reply) => densityOf(task, reply)),
      );
    },
  };
}
