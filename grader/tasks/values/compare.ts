import type { Shape, Value } from "../../../schemas/shape.ts";
import type { Tolerance } from "../../../schemas/tasks/common.ts";
import { isRecord } from "../../core/json.ts";

export type Closeness = (actual: number, expected: number) => boolean;

export const REAL: Shape = { type: "real" };
export const FUNCTION_TOLERANCE: Tolerance = { absolute: 1e-9, relative: 1e-6 };
export const DEFAULT_FIGURES = 3;

/** Lets a tie pass although neither side of it is exact in binary. */
const TIE_SLACK = 1 + 1e-9;

export const within =
  ({ absolute = 0, relative = 0 }: Tolerance): Closeness =>
  (actual, expected) =>
    actual === expected ||
    (Number.isFinite(expected) &&
      Math.abs(actual - expected) <= (absolute + relative * Math.abs(expected)) * TIE_SLACK);

/** How many significant figures it takes to write a number. */
export const figuresOf = (x: number): number => x.toExponential().replace(/e.*|\D/g, "").length;

/** The place value of a number's last significant figure. A computed 0.0999999999999 counts as 0.1. */
export const placeOfFigure = (x: number, figures: number): number =>
  10 ** (Number(x.toExponential(11).split("e")[1]) + 1 - figures);

/** What floating point leaves of a true zero. */
export const ROUNDING_DUST = 1e-12;

/** Whether two values have one structure, and close numbers throughout. */
export function agree(actual: unknown, expected: unknown, close: Closeness): boolean {
  if (typeof expected === "number") return typeof actual === "number" && close(actual, expected);
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((part, index) => agree(actual[index], part, close))
    );
  }
  return (
    isRecord(expected) &&
    isRecord(actual) &&
    Object.entries(expected).every(([field, part]) => agree(actual[field], part, close))
  );
}

export const numbersOf = (value: Value): number[] =>
  (isRecord(value) ? Object.values(value) : [value]).flat(2) as number[];

/** The parts of an answer that earn marks separately: a record's fields, or else the whole, named "". */
export const partsOf = (shape: Shape): string[] =>
  shape.type === "record" ? Object.keys(shape.fields) : [""];

/** The tolerance of one part: a field's own, or else the task's. */
export const toleranceOf = (
  task: { returns?: Shape; tolerance?: Tolerance },
  part: string,
): Tolerance | undefined =>
  (task.returns?.type === "record" && task.returns.fields[part]?.tolerance) || task.tolerance;

export function holdsCounts(shape: Shape, part: string): boolean {
  const inner = shape.type === "record" ? shape.fields[part] : shape;
  return ("of" in inner ? inner.of?.type : inner.type) === "integer";
}

/** A value of the same structure, with each number changed. `index` counts through the flattened value. */
export function mapNumbers<Same extends Value>(
  value: Same,
  change: (x: number, index: number) => number,
): Same {
  let index = 0;
  const visit = (part: unknown): unknown => {
    if (typeof part === "number") return change(part, index++);
    if (Array.isArray(part)) return part.map(visit);
    return Object.fromEntries(Object.entries(part as object).map(([field, inner]) => [field, visit(inner)]));
  };
  return visit(value) as Same;
}

/** Whether two values have lists of the same lengths, so that what is written for one can read the other. */
export function haveSameLengths(first: unknown, second: unknown): boolean {
  if (!Array.isArray(first) && !isRecord(first)) return typeof second === "number";
  const [own, other] = [Object.values(first), Object.values(second ?? {})];
  return own.length === other.length && own.every((part, index) => haveSameLengths(part, other[index]));
}

export const partOf = (value: Value, part: string): Value =>
  isRecord(value) ? (value[part] as Value) : value;

export const wrongParts = (
  shape: Shape,
  actual: Value,
  expected: Value,
  closeness: (part: string) => Closeness,
): string[] =>
  partsOf(shape).filter((part) => !agree(partOf(actual, part), partOf(expected, part), closeness(part)));
