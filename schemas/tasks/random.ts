import { type Static, type TProperties, Type } from "@sinclair/typebox";
import { closed, mapOf, oneOfWords, optional, tagged, text } from "../building-blocks.ts";
import { type Numeric, NumericShape, Shape } from "../shape.ts";
import { mistakes, taskFields } from "./common.ts";

const real = Type.Number();
const positive = Type.Number({ exclusiveMinimum: 0 });
const named = <const Name extends string, Fields extends TProperties>(name: Name, fields: Fields) =>
  closed({ distribution: Type.Literal(name), ...fields });

const marginals = [
  named("normal", { mean: real, sd: positive }),
  named("uniform", { lower: real, upper: real }),
  named("exponential", { rate: positive }),
  named("gamma", { shape: positive, rate: positive }),
  named("inverse_gamma", { shape: positive, scale: positive }),
  named("beta", { a: positive, b: positive }),
  named("pareto", { shape: positive, scale: positive }),
  named("student_t", { df: positive, location: optional(real), scale: optional(positive) }),
] as const;

export const NamedMarginal = tagged("distribution", [...marginals]);
export type NamedMarginal = Static<typeof NamedMarginal>;

const exactTargets = [
  ...marginals,
  named("independent", { of: Type.Array(NamedMarginal, { minItems: 1 }) }),
  named("multivariate_normal", {
    mean: Type.Array(real, { minItems: 1 }),
    covariance: Type.Array(Type.Array(real)),
  }),
] as const;

export const NamedTarget = tagged("distribution", [...exactTargets]);
export type NamedTarget = Static<typeof NamedTarget>;

const Target = tagged("distribution", [
  ...exactTargets,
  named("draws", { file: text("Draws from the target, with a column for each of the task's coordinates.") }),
]);

export const LogDensity = closed(
  {
    variables: Type.Array(Type.String(), { minItems: 1, description: "A symbol for each coordinate." }),
    formula: text("The value inside the support."),
    support: optional(
      mapOf(
        closed({ min: optional(real), max: optional(real) }),
        "Bounds by variable. On and beyond them the value is minus infinity.",
      ),
    ),
  },
  "A function of one point, which is translated into the student's language.",
);
export type LogDensity = Static<typeof LogDensity>;

const settingFields = {
  args: Type.Unsafe<Record<string, Numeric | LogDensity>>({
    type: "object",
    additionalProperties: { if: { type: ["number", "array"] }, else: LogDensity },
    description: "Arguments by parameter name.",
  }),
  target: optional(Target),
};
const runs = (fallback: number) =>
  optional(
    Type.Integer({ minimum: 1, maximum: 100000, description: `Calls in round 1. Default ${fallback}.` }),
  );

const FunctionShape = closed({ type: Type.Literal("function"), about: optional(text("What it computes.")) });
const Parameter = Type.Unsafe<NumericShape | Static<typeof FunctionShape>>(
  tagged("type", [...NumericShape.oneOf, FunctionShape]),
);

const randomFields = {
  ...taskFields,
  parameters: mapOf(Parameter, "The parameters in order. Their values come from the settings."),
  returns: optional(Shape),
  coordinates: optional(
    Type.Array(Type.String(), { description: "Their names, for feedback and for reading data frames." }),
  ),
  mistakes,
};

export const SamplerTask = closed({
  kind: Type.Literal("sampler"),
  ...randomFields,
  count_parameter: optional(text("The parameter that gives the number of draws. Default n.")),
  settings: Type.Array(closed({ ...settingFields, runs: runs(1) }), { minItems: 1 }),
});
export type SamplerTask = Static<typeof SamplerTask>;

export const ChainTask = closed({
  kind: Type.Literal("chain"),
  ...randomFields,
  count_parameter: optional(text("The parameter that gives the number of steps. Default n_steps.")),
  start_parameter: optional(text("The parameter that gives the starting state. Default x0.")),
  judged_by: optional(
    oneOfWords(
      ["solution", "target"],
      "Use target where right chains may step differently from the solution.",
    ),
  ),
  settings: Type.Array(
    closed({
      ...settingFields,
      runs: runs(1000),
      walkers: optional(
        Type.Integer({ minimum: 2, description: "Rows of the state, where it is a matrix." }),
      ),
    }),
    { minItems: 1 },
  ),
});
export type ChainTask = Static<typeof ChainTask>;

export type RandomTask = SamplerTask | ChainTask;
