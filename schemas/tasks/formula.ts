import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, optional } from "../building-blocks.ts";
import { NumericShape } from "../shape.ts";
import { known, mistakes, taskFields } from "./common.ts";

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
