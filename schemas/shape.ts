import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, oneOfWords, optional, tagged, text } from "./building-blocks.ts";

const numberOrName = (description: string) =>
  Type.Unsafe<number | string>({ type: ["number", "string"], description });

const about = optional(text("What it means, for statements and starter files."));
const range = {
  min: optional(numberOrName("The least value, or the name of an earlier parameter that gives it.")),
  max: optional(numberOrName("The greatest value, or the name of an earlier parameter that gives it.")),
  scale: optional(oneOfWords(["linear", "log"], "With log, generated values spread evenly over decades.")),
};
const size = numberOrName("A count, or the name of one of the task's sizes or of an earlier parameter.");

const Real = closed({ type: Type.Literal("real"), ...range, about });
const Integer = closed({ type: Type.Literal("integer"), ...range, about });
const element = optional(tagged("type", [Real, Integer]));
const Vector = closed({ type: Type.Literal("vector"), length: optional(size), of: element, about });
const Matrix = closed({
  type: Type.Literal("matrix"),
  rows: optional(size),
  columns: optional(size),
  of: element,
  about,
});

export const NumericShape = tagged("type", [Real, Integer, Vector, Matrix]);
const RecordShape = closed({ type: Type.Literal("record"), fields: mapOf(NumericShape), about });
export const Shape = tagged("type", [Real, Integer, Vector, Matrix, RecordShape]);

export type ScalarShape = Static<typeof Real> | Static<typeof Integer>;
export type NumericShape = Static<typeof NumericShape>;
export type Shape = Static<typeof Shape>;

export type Numeric = number | number[] | number[][];
/** Data that fits a shape. */
export type Value = Numeric | Record<string, Numeric>;
/** Arguments by parameter name. */
export type Args = Record<string, Numeric>;

export const Args = Type.Unsafe<Args>({ type: "object", description: "Arguments by parameter name." });
