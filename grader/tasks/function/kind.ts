import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import type { Kind } from "../kind.ts";
import { FUNCTION_TOLERANCE, REAL } from "../values/compare.ts";
import { entryLines, rangeOf, resultLines, toleranceLine } from "../values/describe.ts";

const functionLines = ({ parameters, sizes = {}, returns, tolerance }: FunctionTask): string[] => [
  ...entryLines(parameters),
  ...Object.entries(sizes).map(([name, size]) => `Here ${name} is a length${rangeOf(size)}.`),
  ...resultLines("Returns", returns),
  toleranceLine(tolerance ?? FUNCTION_TOLERANCE),
];

export const functionKind: Kind<FunctionTask> = {
  details: functionLines,
  answerForm: ({ returns = REAL }) => returns,
  publicPart: (task) => ({ ...task, edge_cases: undefined }),
};
