/** For `grade verify`: whether a value task's key and tolerance can tell right from wrong. */

import type { Value } from "../../../schemas/shape.ts";
import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import type { Judging } from "../kind.ts";
import { pinProblems } from "../pins.ts";
import { ROUNDING_DUST } from "../values/compare.ts";
import { formatNumber } from "../values/format.ts";
import { entriesOf, partsUnlike, type ValueKey } from "./key.ts";
import { loosenessProblems } from "./looseness.ts";

/** Below this, a number is too small to be the rounding error of ordinary numbers. */
const FINEST_DUST = 1e-20;
function dustProblems(task: ValueTask, key: ValueKey): string[] {
  const dust = entriesOf(task, key).find(
    ({ right, allowed }) =>
      Math.abs(right) > Math.max(FINEST_DUST, allowed) && Math.abs(right) <= ROUNDING_DUST,
  );
  if (!dust || task.known?.length) return [];
  return [
    `The solution gives ${formatNumber(dust.right)}, which may be 0 with a rounding error, and the answer 0 would fail. Add the true value as a known answer.`,
  ];
}

export function auditValue({ task, prepared: key, exerciseTasks }: Judging<ValueTask, ValueKey>): string[] {
  const prompts = exerciseTasks.map(({ prompt }) => prompt);
  // Known answers that were left out were for other data. With new data, a round number may be near the truth by chance.
  const asWritten = exerciseTasks.find(({ name }) => name === task.name) as ValueTask | undefined;
  const hasOtherData = (asWritten?.known?.length ?? 0) > (task.known?.length ?? 0);
  // A random solution meets an exact answer only within its own scatter.
  const isMet = (answer: Value): boolean =>
    task.monte_carlo === true && partsUnlike(task, key, answer, key.right).length === 0;
  return [
    ...(task.known ?? []).flatMap((pin) => (isMet(pin.answer as Value) ? [] : pinProblems(pin, key.right))),
    ...dustProblems(task, key),
    ...(hasOtherData ? [] : loosenessProblems(task, key, prompts)),
  ];
}
