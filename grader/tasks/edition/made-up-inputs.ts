/** Inputs that come from a question alone, for seeing whether code runs. */
import type { Inputs, NumericShape, ScalarShape } from "../../../schemas/shape.ts";
import { randomFromSeed } from "../inputs/arbitraries.ts";
import { drawArgs, elementOf } from "../inputs/parameter-space.ts";
import { flatSpace, type InputSpace, withTables } from "../inputs/tables.ts";

/** For a number with no stated range. A real one is then positive and below 1, which suits most parameters. */
const USUAL_RANGE = { real: [0.1, 0.9], integer: [2, 5] };

function withRange(element: ScalarShape, earlier: string[]): ScalarShape {
  const [low, high] = USUAL_RANGE[element.type];
  const [min, max] = [element.min, element.max].map((end) =>
    typeof end === "string" && !earlier.includes(end) ? undefined : end,
  );
  if (min !== undefined && max !== undefined) return element;
  const moved = (end: number | string, step: number) => (typeof end === "number" ? end + step : end);
  if (min !== undefined) return { type: element.type, min: moved(min, low), max: moved(min, high) };
  if (max === undefined) return { type: element.type, min: low, max: high };
  if (typeof max === "string" || max > 0) return { type: element.type, min: 0, max };
  return { type: element.type, min: max - high, max: max - low };
}

/** `usualLength` is that of a list whose length is not stated. */
export function madeUpInputs(space: InputSpace, count: number, usualLength = 3): Inputs[] {
  const { parameters, sizes = {} } = flatSpace(space);
  const shapes: Record<string, NumericShape> = {};
  for (const [name, shape] of Object.entries(parameters)) {
    const earlier = Object.keys(shapes);
    const length = (size?: number | string) =>
      typeof size === "number" || (size && (size in sizes || earlier.includes(size))) ? size : usualLength;
    const of = withRange(elementOf(shape), earlier);
    if (shape.type === "vector") shapes[name] = { ...shape, of, length: length(shape.length) };
    else if (shape.type === "matrix")
      shapes[name] = { ...shape, of, rows: length(shape.rows), columns: length(shape.columns) };
    else shapes[name] = of;
  }
  const random = randomFromSeed(1);
  return Array.from({ length: count }, () =>
    withTables(space, drawArgs({ parameters: shapes, sizes }, random, 0)),
  );
}
