import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, oneOfWords, optional, tagged, text } from "./building-blocks.ts";

export const Tolerance = closed(
  { absolute: optional(Type.Number({ minimum: 0 })), relative: optional(Type.Number({ minimum: 0 })) },
  "An answer passes within absolute + relative * |true value|.",
);
export type Tolerance = Static<typeof Tolerance>;

const numberOrName = (description: string) =>
  Type.Unsafe<number | string>({ type: ["number", "string"], description });

const about = optional(text("What it means, for statements and starter files."));
const range = {
  min: optional(numberOrName("The least value, or the name of an earlier parameter that gives it.")),
  max: optional(numberOrName("The greatest value, or the name of an earlier parameter that gives it.")),
  scale: optional(oneOfWords(["linear", "log"], "With log, generated values spread evenly over decades.")),
};
const size = numberOrName("A count, or the name of one of the task's sizes or of an earlier parameter.");

const also = optional(Type.Array(text("A name."), { description: "Other names for it." }));
const entries = optional(
  Type.Array(
    Type.Unsafe<string | string[]>({ type: ["string", "array"], items: { type: "string" }, minItems: 1 }),
    { minItems: 1, description: "The name of each entry in order, or a list of its names." },
  ),
);

const Real = closed({ type: Type.Literal("real"), ...range, about, also });
const Integer = closed({ type: Type.Literal("integer"), ...range, about, also });
const element = optional(tagged("type", [Real, Integer]));
const Vector = closed({
  type: Type.Literal("vector"),
  length: optional(size),
  of: element,
  entries,
  sorted: optional(Type.Boolean({ description: "Generated values rise from first to last." })),
  about,
  also,
});
const Matrix = closed({
  type: Type.Literal("matrix"),
  rows: optional(size),
  columns: optional(size),
  of: element,
  about,
  also,
});
export const NumericShape = tagged("type", [Real, Integer, Vector, Matrix]);

const tolerance = optional(Tolerance);
const Field = tagged("type", [
  closed({ ...Real.properties, tolerance }),
  closed({ ...Integer.properties, tolerance }),
  closed({ ...Vector.properties, tolerance }),
  closed({ ...Matrix.properties, tolerance }),
]);
const RecordShape = closed({ type: Type.Literal("record"), fields: mapOf(Field), about });
export const Shape = tagged("type", [Real, Integer, Vector, Matrix, RecordShape]);

const Label = closed({
  type: Type.Literal("label"),
  of: Type.Array(text("A label."), { minItems: 1, uniqueItems: true }),
  about,
});
const TableShape = closed({
  type: Type.Literal("table"),
  rows: size,
  columns: mapOf(tagged("type", [Real, Integer, Label]), "The columns in order."),
  about,
});
export const ParameterShape = tagged("type", [Real, Integer, Vector, Matrix, TableShape]);

export type ScalarShape = Static<typeof Real> | Static<typeof Integer>;
export type NumericShape = Static<typeof NumericShape>;
export type Shape = Static<typeof Shape>;
export type TableShape = Static<typeof TableShape>;
export type ParameterShape = Static<typeof ParameterShape>;

export type Numeric = number | number[] | number[][];
/** Data that fits a shape. */
export type Value = Numeric | Record<string, Numeric>;
/** Arguments by parameter name. */
export type Args = Record<string, Numeric>;

/** A table's columns by name. */
export type Table = Record<string, number[] | string[]>;
/** The arguments of a function task, which may be tables too. */
export type Inputs = Record<string, Numeric | Table>;

export const Args = Type.Unsafe<Args>({ type: "object", description: "Arguments by parameter name." });
