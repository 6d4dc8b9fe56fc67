import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, optional } from "../building-blocks.ts";
import { Args, NumericShape } from "../shape.ts";
import { known, mistakes, Tolerance, taskFields } from "./common.ts";
import { Sizes } from "./function.ts";

export const ModelTask = closed({
  kind: Type.Literal("model"),
  ...taskFields,
  sizes: optional(Sizes),
  parameters: mapOf(NumericShape, "The data in order, each with the range of its generated values."),
  unknowns: mapOf(NumericShape, "What is inferred, in order, each with the range in which it is tried."),
  prior_data: optional(
    Type.Array(Type.String(), { description: "Those of the data that set the prior, and are not observed." }),
  ),
  tolerance: optional(Tolerance),
  edge_cases: optional(Type.Array(Args, { description: "Data sets that every run tries." })),
  runs: optional(Type.Integer({ minimum: 2, maximum: 200, description: "Generated data sets. Default 10." })),
  mistakes,
  known,
});
export type ModelTask = Static<typeof ModelTask>;
