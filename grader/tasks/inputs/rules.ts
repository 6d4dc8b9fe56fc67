import type { Inputs, NumericShape } from "../../../schemas/shape.ts";
import type { Sizes } from "../../../schemas/tasks/function.ts";
import { listOf } from "../../core/words.ts";
import type { Breach } from "../kind.ts";
import { dimensionsOf, elementOf } from "./parameter-space.ts";

/** Whether inputs can be generated for the shapes under a task's `key`. */
export function* rangeBreaches(
  key: string,
  shapes: Record<string, NumericShape>,
  sizes: Sizes = {},
): Generator<Breach> {
  const earlier: string[] = [];
  /** The earlier vectors, with their lengths. */
  const vectors = new Map<string, number | string | undefined>();
  for (const [name, shape] of Object.entries(shapes)) {
    const path = [key, name];
    const { min, max, scale, type } = elementOf(shape);
    if (min === undefined || max === undefined)
      yield [path, `${name} needs a min and a max, to generate inputs from.`];
    for (const bound of [min, max]) {
      if (typeof bound !== "string" || earlier.includes(bound)) continue;
      if (shape.type !== "vector" || !vectors.has(bound) || vectors.get(bound) !== shape.length) {
        yield [
          path,
          `The bound "${bound}" must be a number, or the name of a single number listed before ${name}, or of a vector of the same length.`,
        ];
      } else if (shape.sorted)
        yield [path, `${name} is sorted, so its bounds cannot differ from entry to entry.`];
    }
    if (typeof min === "number" && typeof max === "number" && min > max)
      yield [path, `${name} has its min above its max.`];
    if (scale === "log" && typeof min === "number" && (type === "integer" ? min < 0 : min <= 0)) {
      yield [path, `${name} is on a log scale, so its min must be above 0.`];
    }
    for (const length of dimensionsOf(shape)) {
      if (typeof length !== "number" && !(length && (length in sizes || earlier.includes(length)))) {
        yield [path, `Each length of ${name} must be a number, or a name listed under "sizes".`];
      }
    }
    if (dimensionsOf(shape).length === 0) earlier.push(name);
    if (shape.type === "vector") vectors.set(name, shape.length);
  }
}

/** Whether each input of a task's list `key` gives just these names. */
export function* argumentBreaches(
  key: string,
  inputs: (Inputs | undefined)[],
  names: string[],
): Generator<Breach> {
  for (const [index, args = {}] of inputs.entries()) {
    if (Object.keys(args).sort().join() !== names.toSorted().join())
      yield [[key, index], `The arguments here must be exactly ${listOf(names)}.`];
  }
}
