import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, oneOfWords, optional } from "../building-blocks.ts";
import { Args, ParameterShape, Shape } from "../shape.ts";
import { known, mistakes, Tolerance, taskFields } from "./common.ts";

export const Sizes = mapOf(
  closed({ min: Type.Integer({ minimum: 0 }), max: Type.Integer({ minimum: 0 }) }),
  "Named lengths that vectors and matrices share.",
);
export type Sizes = Static<typeof Sizes>;

export const FunctionTask = closed({
  kind: Type.Literal("function"),
  ...taskFields,
  sizes: optional(Sizes),
  parameters: mapOf(ParameterShape, "The parameters in order, each with the range of its generated values."),
  returns: optional(Shape),
  tolerance: optional(Tolerance),
  log_density_in: optional(
    Type.Array(Type.String(), {
      minItems: 1,
      description: "Allow any added constant that does not depend on these parameters.",
    }),
  ),
  judged_by: optional(oneOfWords(["solution", "laws"], "Use laws where many answers are right.")),
  edge_cases: optional(Type.Array(Args, { description: "Inputs that every run tries first." })),
  runs: optional(Type.Integer({ minimum: 1, maximum: 10000, description: "Generated inputs. Default 100." })),
  mistakes,
  known,
});
export type FunctionTask = Static<typeof FunctionTask>;
