/**
 * A log density is right up to a constant that is free of the parameters under `log_density_in`. So each input gets an
 * anchor: another input that differs in those parameters alone. The anchor shows the constant, and the input tests it.
 */
import type { Inputs, Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import type { TaskChecks } from "../checks.ts";
import { isAllowed } from "../inputs/tables.ts";
import type { AuthorCode } from "../kind.ts";
import { haveSameLengths, numbersOf } from "../values/compare.ts";
import { solveIfAble } from "./calls.ts";

export interface Anchor {
  args: Inputs;
  expected: Value;
}

/** How many points are tried for one at which the density is not zero. */
const MOST_TRIES = 8;

/** The anchor of each input, which borrows its point from one of `lenders`. Undefined if the task needs none. */
export async function anchorsFor(
  task: FunctionTask,
  author: AuthorCode,
  inputs: Inputs[],
  lenders: Inputs[],
): Promise<(Anchor | null)[] | undefined> {
  const free = task.log_density_in;
  if (!free) return undefined;
  const { generator, accepts } = await author.checks<TaskChecks<Inputs>>();
  const pointOf = (args: Inputs): Inputs => Object.fromEntries(free.map((name) => [name, args[name]]));

  async function* candidates(args: Inputs, start: number): AsyncGenerator<Inputs, undefined> {
    for (const lender of [...lenders.slice(start), ...lenders.slice(0, start)]) {
      const [own, point] = [pointOf(args), pointOf(lender)];
      if (!haveSameLengths(own, point) || JSON.stringify(own) === JSON.stringify(point)) continue;
      const moved = { ...args, ...point };
      if ((generator || isAllowed(task, moved)) && ((await accepts?.(moved)) ?? true)) yield moved;
    }
  }

  const anchors: (Anchor | null)[] = inputs.map(() => null);
  const searches = inputs.map((args, index) => candidates(args, (index + 1) % lenders.length));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const open: { index: number; args: Inputs }[] = [];
    for (const [index, search] of searches.entries()) {
      const args = anchors[index] ? undefined : (await search.next()).value;
      if (args) open.push({ index, args });
    }
    if (open.length === 0) break;
    const solved = await solveIfAble(
      task,
      author,
      open.map(({ args }) => args),
    );
    for (const [at, { index, args }] of open.entries()) {
      const expected = solved[at];
      if (expected !== undefined && numbersOf(expected).some(Number.isFinite))
        anchors[index] = { args, expected };
    }
  }
  return anchors;
}

/** The constant by which an output exceeds the solution's, from the entry where the density is greatest. */
export function constantBetween(output: Value, expected: Value): number {
  const wanted = numbersOf(expected);
  const peak = wanted.reduce((best, x, at) => (x > wanted[best] ? at : best), 0);
  const constant = numbersOf(output)[peak] - wanted[peak];
  return Number.isFinite(constant) ? constant : 0;
}
