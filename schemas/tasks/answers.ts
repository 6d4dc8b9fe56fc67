import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, optional, text } from "../building-blocks.ts";
import { Shape } from "../shape.ts";
import { known, mistakes, Tolerance, taskFields } from "./common.ts";

export const ValueTask = closed({
  kind: Type.Literal("value"),
  ...taskFields,
  returns: optional(Shape),
  figures: optional(
    Type.Integer({ minimum: 1, maximum: 12, description: "Significant figures. Default 3." }),
  ),
  tolerance: optional(Tolerance),
  monte_carlo: optional(
    Type.Boolean({ description: "The solution is random. Its reruns give the key and the tolerance." }),
  ),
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
      also: optional(Type.Array(text("Another wording that is taken for this option."))),
      why_not: optional(text("For a wrong option: what is wrong with it.")),
    }),
    "The options, by the key that students give.",
  ),
  several: optional(Type.Boolean({ description: "The answer is a list of options." })),
  known,
});
export type ChoiceTask = Static<typeof ChoiceTask>;
