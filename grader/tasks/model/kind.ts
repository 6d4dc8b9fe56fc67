import type { ModelTask } from "../../../schemas/tasks/model.ts";
import type { Kind } from "../kind.ts";
import { REAL } from "../values/compare.ts";
import { entryLines, rangeOf } from "../values/describe.ts";

export function waysToAnswer({ parameters, unknowns }: ModelTask): string {
  const [data, all] = [parameters, { ...parameters, ...unknowns }].map((each) =>
    Object.keys(each).join(", "),
  );
  return `Give the path of a .stan file, Stan code as text, a function of (${data}) that returns a PyMC model, or a function of (${all}) that returns the log posterior.`;
}

export const modelKind: Kind<ModelTask> = {
  isSlow: true,
  details: (task) => [
    waysToAnswer(task),
    "The data, by these names:",
    ...entryLines(task.parameters),
    ...Object.entries(task.sizes ?? {}).map(([name, size]) => `Here ${name} is a length${rangeOf(size)}.`),
    "The unknowns, by these names. The ranges are where they are tried, not bounds to declare:",
    ...entryLines(task.unknowns),
    "Add no Jacobian. You may leave out any constant that is free of the unknowns.",
  ],
  answerForm: () => REAL,
  quotedAs: "A path",
  publicPart: (task) => ({ ...task, edge_cases: undefined }),
};
