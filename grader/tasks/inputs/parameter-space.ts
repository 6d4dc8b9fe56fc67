import type { Random } from "fast-check";
import type { Args, Numeric, NumericShape, ScalarShape } from "../../../schemas/shape.ts";
import type { Sizes } from "../../../schemas/tasks/function.ts";
import { mapNumbers, numbersOf } from "../values/compare.ts";
import { drawNumber, easierNumbers, isInRange, nearestInRange, type Range } from "./round-numbers.ts";

/** The inputs that a task's declared ranges allow. */
export interface ParameterSpace {
  parameters: Record<string, NumericShape>;
  sizes?: Sizes;
}

type Dimension = number | string | undefined;

export function dimensionsOf(shape: NumericShape): Dimension[] {
  if (shape.type === "vector") return [shape.length];
  return shape.type === "matrix" ? [shape.rows, shape.columns] : [];
}

export const elementOf = (shape: NumericShape): ScalarShape =>
  shape.type === "vector" || shape.type === "matrix" ? (shape.of ?? { type: "real" }) : shape;

/** The range of the number at `index`. A bound that names a vector holds entry by entry. */
function rangeOf(shape: NumericShape, args: Args, index: number): Range {
  const { type, min = -Infinity, max = Infinity, scale } = elementOf(shape);
  const resolve = (bound: number | string): number => {
    const value = typeof bound === "string" ? args[bound] : bound;
    return Number(Array.isArray(value) ? value[index] : value);
  };
  return { min: resolve(min), max: resolve(max), integer: type === "integer", scale };
}

const isSorted = (shape: NumericShape): boolean => shape.type === "vector" && shape.sorted === true;

/** Reals rise strictly, as the points of a grid do. Whole numbers may repeat. */
const rises = (shape: NumericShape, value: Numeric): boolean =>
  numbersOf(value).every(
    (x, at, all) => at === 0 || x > all[at - 1] || (x === all[at - 1] && elementOf(shape).type === "integer"),
  );

const MOST_REDRAWS = 20;

function drawSorted(shape: NumericShape, draw: () => Numeric): Numeric {
  for (let tries = 1; ; tries++) {
    const value = numbersOf(draw()).sort((a, b) => a - b);
    if (rises(shape, value) || tries === MOST_REDRAWS) return value;
  }
}

/**
 * Draws arguments in order, so that a bound can name an earlier one. `given` ones are kept.
 * A share `atEnds` of the numbers sit on an end of their range.
 */
export function drawArgs(space: ParameterSpace, random: Random, atEnds: number, given: Args = {}): Args {
  const lengths: Args = {};
  for (const [name, { min, max }] of Object.entries(space.sizes ?? {}))
    lengths[name] = random.nextInt(min, max);
  const args: Args = {};
  for (const [name, shape] of Object.entries(space.parameters)) {
    // Two entries on one end would tie.
    const endShare = isSorted(shape) && elementOf(shape).type === "real" ? 0 : atEnds;
    const fill = ([outer, ...inner]: Dimension[], index = 0): Numeric => {
      if (outer !== undefined) {
        const length = typeof outer === "number" ? outer : Number(lengths[outer] ?? args[outer]);
        return Array.from({ length }, (_, at) => fill(inner, at)) as Numeric;
      }
      const range = rangeOf(shape, args, index);
      const u = random.nextDouble();
      return u < endShare
        ? nearestInRange(u < endShare / 2 ? range.min : range.max, range)
        : drawNumber(random, range);
    };
    const draw = (): Numeric => fill(dimensionsOf(shape));
    args[name] = given[name] ?? (isSorted(shape) ? drawSorted(shape, draw) : draw());
  }
  return args;
}

const lengthAlong = (value: Numeric, axis: number): number =>
  ((axis === 0 ? value : (value as number[][])[0]) as number[] | undefined)?.length ?? 0;

/** The length of each named dimension, as the arguments show it. */
function namedLengths(space: ParameterSpace, args: Args): [string, number][] {
  return Object.entries(space.parameters).flatMap(([name, shape]) =>
    dimensionsOf(shape).flatMap((dimension, axis): [string, number][] =>
      typeof dimension === "string" ? [[dimension, lengthAlong(args[name], axis)]] : [],
    ),
  );
}

export function contains(space: ParameterSpace, args: Args): boolean {
  const numbersFit = Object.entries(space.parameters).every(
    ([name, shape]) =>
      numbersOf(args[name]).every((x, index) => isInRange(x, rangeOf(shape, args, index))) &&
      (!isSorted(shape) || rises(shape, args[name])),
  );
  return (
    numbersFit &&
    namedLengths(space, args).every(([name, length]) => {
      const size = space.sizes?.[name];
      return size ? length >= size.min && length <= size.max : length === args[name];
    })
  );
}

/** The arguments with only some positions kept along one named dimension. */
function keepAlong(space: ParameterSpace, args: Args, size: string, kept: number[]): Args {
  const cut = (value: Numeric, [outer, ...inner]: Dimension[]): Numeric => {
    if (!Array.isArray(value)) return value;
    const parts: Numeric[] = outer === size ? kept.map((index) => value[index]) : value;
    return parts.map((part) => cut(part, inner)) as Numeric;
  };
  return Object.fromEntries(
    Object.entries(space.parameters).map(([name, shape]) => [
      name,
      name === size ? kept.length : cut(args[name], dimensionsOf(shape)),
    ]),
  );
}

function shorterArgs(space: ParameterSpace, args: Args, size: string, length: number): Args[] {
  const all = Array.from({ length }, (_, index) => index);
  const least = space.sizes?.[size]?.min ?? 1;
  const half = Math.ceil(length / 2);
  const runs = [all.slice(0, least), all.slice(0, half), all.slice(half)];
  return [...runs, ...all.map((dropped) => all.filter((index) => index !== dropped))]
    .filter((kept) => kept.length < length)
    .map((kept) => keepAlong(space, args, size, kept));
}

/** Pulls later arguments back into range after one that bounds them has changed. */
function withinBounds(space: ParameterSpace, args: Args): Args {
  const mended: Args = {};
  for (const [name, shape] of Object.entries(space.parameters)) {
    mended[name] = mapNumbers(args[name], (x, index) => nearestInRange(x, rangeOf(shape, mended, index)));
  }
  return mended;
}

/** One entry for each length and each number: it lists the easier arguments that differ in that alone. */
export function simplifications(space: ParameterSpace, args: Args): (() => Args[])[] {
  const allowed = (candidates: Args[]): Args[] =>
    candidates.map((easier) => withinBounds(space, easier)).filter((easier) => contains(space, easier));
  const lists: (() => Args[])[] = [];
  for (const [size, length] of new Map(namedLengths(space, args)))
    lists.push(() => allowed(shorterArgs(space, args, size, length)));
  for (const [name, shape] of Object.entries(space.parameters)) {
    for (const [position, x] of numbersOf(args[name]).entries()) {
      const putting = (easier: number): Args => ({
        ...args,
        [name]: mapNumbers(args[name], (old, index) => (index === position ? easier : old)),
      });
      lists.push(() => allowed(easierNumbers(x, rangeOf(shape, args, position)).map(putting)));
    }
  }
  return lists;
}
