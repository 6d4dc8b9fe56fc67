import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, optional, text } from "../building-blocks.ts";
import { NumericShape, Shape } from "../shape.ts";
import { known, mistakes, Tolerance, taskFields } from "./common.ts";

export const ValueTask = closed({
  kind: Type.Literal("value"),
  ...taskFields,
  returns: optional(Shape),
  figures: optional(
    Type.Integer({ minimum: 1, maximum: 12, description: "Significant figures. Default 3." }),
  ),
  tolerance: optional(Tolerance),
  mistakes,
  known,
});
export type ValueTask = Static<typeof ValueTask>;

export const ChoiceTask = closed({
  kind: Type.Literal("choice"),
  ...taskFields,
  options: mapOf(
    closed({
      text: text("The option."),
      why_not: optional(text("For a wrong option: what is wrong with it.")),
    }),
    "The options, by the key that students give.",
  ),
  known,
});
export type ChoiceTask = Static<typeof ChoiceTask>;

export const FormulaTask = closed({
  kind: Type.Literal("formula"),
  ...taskFields,
  symbols: mapOf(NumericShape, "Each symbol, with the range in which formulas are compared."),
  up_to_constant_in: optional(
    Type.Array(Type.String(), {
      minItems: 1,
      description: "Allow any positive factor that does not depend on these symbols.",
    }),
  ),
  mistakes,
  known,
});
export type FormulaTask = Static<typeof FormulaTask>;

export const TextTask = closed({ kind: Type.Literal("text"), ...taskFields });
export type TextTask = Static<typeof TextTask>;
