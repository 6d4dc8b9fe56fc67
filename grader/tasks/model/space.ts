/** The data and the unknowns of a model, as one space of inputs. */
import type { Args, NumericShape } from "../../../schemas/shape.ts";
import type { ModelTask } from "../../../schemas/tasks/model.ts";
import { dimensionsOf } from "../inputs/parameter-space.ts";

export const pick = (args: Args, names: string[]): Args =>
  Object.fromEntries(names.map((name) => [name, args[name]]));

/** The data, after the task's sizes as whole numbers. A Stan program has to declare those too. */
export function dataShapes({ sizes = {}, parameters }: ModelTask): Record<string, NumericShape> {
  const counts = Object.entries(sizes).map(([name, range]) => [name, { type: "integer", ...range }]);
  return { ...Object.fromEntries(counts), ...parameters };
}

export const allShapes = (task: ModelTask): Record<string, NumericShape> => ({
  ...dataShapes(task),
  ...task.unknowns,
});

/** The length of a value along each of its dimensions. */
export const lengthsOf = (value: Args[string], shape: NumericShape): number[] =>
  [(value as number[]).length, (value as number[][])[0]?.length ?? 0].slice(0, dimensionsOf(shape).length);

/** A data set with a number for each of the task's sizes, as the arguments show it. */
export function withSizes(task: ModelTask, args: Args): Args {
  const sizes: Args = {};
  for (const [name, shape] of Object.entries(task.parameters)) {
    for (const [axis, size] of dimensionsOf(shape).entries()) {
      if (typeof size === "string" && task.sizes?.[size]) sizes[size] ??= lengthsOf(args[name], shape)[axis];
    }
  }
  return { ...sizes, ...pick(args, Object.keys(task.parameters)) };
}

export const countNumbers = (args: Args): number => Object.values(args).flat(2).length;
