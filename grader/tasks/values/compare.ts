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
const ROUNDING_DUST = 1e-12;

/** Within half a unit of the true value's last significant figure, ties included. */
export const toFigures =
  (figures: number): Closeness =>
  (actual, expected) =>
    within({ absolute: expected === 0 ? ROUNDING_DUST : placeOfFigure(expected, figures) / 2 })(
      actual,
      expected,
    );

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

export const partOf = (value: Value, part: string): Value =>
  isRecord(value) ? (value[part] as Value) : value;

export const wrongParts = (
  shape: Shape,
  actual: Value,
  expected: Value,
  closeness: (part: string) => Closeness,
): string[] =>
  partsOf(shape).filter((part) => !agree(partOf(actual, part), partOf(expected, part), closeness(part)));
