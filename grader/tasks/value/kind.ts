import type { Shape } from "../../../schemas/shape.ts";
import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import type { Kind } from "../kind.ts";
import { DEFAULT_FIGURES, REAL } from "../values/compare.ts";
import { resultLines, toleranceLine } from "../values/describe.ts";

function holdsOnlyCounts(shape: Shape): boolean {
  if (shape.type === "record") return Object.values(shape.fields).every(holdsOnlyCounts);
  return ("of" in shape ? shape.of?.type : shape.type) === "integer";
}

function valueLines({ returns = REAL, tolerance, figures = DEFAULT_FIGURES }: ValueTask): string[] {
  const [first, ...fields] = resultLines("Give", returns);
  if (tolerance) return [first, ...fields, toleranceLine(tolerance)];
  if (holdsOnlyCounts(returns)) return [first, ...fields];
  return [first.replace(/\.$/, `, to at least ${figures} significant figures.`), ...fields];
}

export const valueKind: Kind<ValueTask> = {
  details: valueLines,
  answerForm: ({ returns = REAL }) => returns,
};
