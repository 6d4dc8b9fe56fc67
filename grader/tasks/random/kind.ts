import type { RandomTask } from "../../../schemas/tasks/random.ts";
import type { Kind } from "../kind.ts";
import { entryLines, resultLines } from "../values/describe.ts";
import { startParameter } from "./setting.ts";

/** Unless the task says otherwise, a chain's states have the shape of its start. */
function randomResultLines(task: RandomTask): string[] {
  if (task.kind === "chain" && !task.returns) {
    const start = startParameter(task);
    if (task.parameters[start].type !== "real")
      return [`Returns a list of states, each shaped like ${start}.`];
  }
  return resultLines("Returns", task.returns ?? { type: "vector" });
}

function randomLines(task: RandomTask): string[] {
  const { parameters, coordinates = [] } = task;
  return [
    ...entryLines(parameters),
    ...randomResultLines(task),
    ...(coordinates.length > 1 ? [`The coordinates, in order: ${coordinates.join(", ")}.`] : []),
  ];
}

export const randomKind: Kind<RandomTask> = {
  isSlow: true,
  details: randomLines,
  answerForm: ({ returns }) => returns ?? { type: "vector" },
  isUnpinnable: true,
  publicPart: (task) => ({ ...task, settings: [] }),
};
