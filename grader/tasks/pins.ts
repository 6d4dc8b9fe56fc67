import type { Value } from "../../schemas/shape.ts";
import type { Pin, Tolerance } from "../../schemas/tasks/common.ts";
import { agree, within } from "./values/compare.ts";
import { formatValue } from "./values/format.ts";

const PIN_TOLERANCE: Tolerance = { relative: 1e-9 };

/** A sentence on how the solution's value departs from a known answer, if it does. */
export function pinProblems(pin: Pin, solution: Value): string[] {
  const tolerance = pin.tolerance ?? (pin.answer === 0 ? { absolute: 1e-12 } : PIN_TOLERANCE);
  if (agree(solution, pin.answer, within(tolerance))) return [];
  const where = pin.args ? `At ${formatValue(pin.args, 12)} the` : "The";
  return [
    `${where} solution gives ${formatValue(solution, 12)}, but the known answer is ${formatValue(pin.answer, 12)}.`,
  ];
}
