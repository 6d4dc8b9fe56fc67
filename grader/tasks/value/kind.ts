import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import type { Kind } from "../kind.ts";
import { DEFAULT_FIGURES, holdsCounts, partsOf, REAL, toleranceOf } from "../values/compare.ts";
import { fieldToleranceLines, resultLines, toleranceLine } from "../values/describe.ts";

function valueLines(task: ValueTask): string[] {
  const { returns = REAL, tolerance, figures = DEFAULT_FIGURES } = task;
  const [first, ...fields] = resultLines("Give", returns);
  const goesByFigures = partsOf(returns).some(
    (part) => !toleranceOf(task, part) && !holdsCounts(returns, part),
  );
  return [
    goesByFigures ? first.replace(/\.$/, `, to at least ${figures} significant figures.`) : first,
    ...fields,
    ...(tolerance ? [toleranceLine(tolerance)] : []),
    ...fieldToleranceLines(returns),
    ...(task.monte_carlo ? ["The Monte Carlo error of the stated number of draws is allowed for."] : []),
  ];
}

export const valueKind: Kind<ValueTask> = {
  details: valueLines,
  answerForm: ({ returns = REAL }) => returns,
};
