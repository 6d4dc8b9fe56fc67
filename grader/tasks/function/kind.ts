import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { listOf } from "../../core/words.ts";
import type { Kind } from "../kind.ts";
import { FUNCTION_TOLERANCE, REAL } from "../values/compare.ts";
import { entryLines, fieldToleranceLines, rangeOf, resultLines, toleranceLine } from "../values/describe.ts";

const functionLines = ({
  parameters,
  sizes = {},
  returns,
  tolerance,
  log_density_in: free,
}: FunctionTask): string[] => [
  ...entryLines(parameters),
  ...Object.entries(sizes).map(([name, size]) => `Here ${name} is a length${rangeOf(size)}.`),
  ...resultLines("Returns", returns),
  ...(free ? [`You may add any constant that does not depend on ${listOf(free, "or")}.`] : []),
  toleranceLine(tolerance ?? FUNCTION_TOLERANCE),
  ...fieldToleranceLines(returns),
];

export const functionKind: Kind<FunctionTask> = {
  details: functionLines,
  answerForm: ({ returns = REAL }) => returns,
  publicPart: (task) => ({ ...task, edge_cases: undefined }),
};
