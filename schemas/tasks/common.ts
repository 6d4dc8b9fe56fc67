import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, oneOfWords, optional, text } from "../building-blocks.ts";
import { Args, Tolerance, type Value } from "../shape.ts";

export { Tolerance };

export const Feedback = oneOfWords(
  ["full", "examples", "format"],
  "What a student edition says of an answer. Default examples.",
);
export type Feedback = Static<typeof Feedback>;

export const Pin = closed(
  {
    args: optional(Args),
    answer: Type.Unsafe<Value | string>({ description: "The known answer." }),
    tolerance: optional(Tolerance),
    data: optional(mapOf(Type.String(), "The SHA-256 of each data file that the answer depends on.")),
    public: optional(Type.Boolean({ description: "A student edition may hold it, as an example." })),
  },
  "An answer known from outside, which `grade verify` checks the solution against.",
);
export type Pin = Static<typeof Pin>;

export const Limits = closed({
  cpu_seconds: optional(Type.Number({ exclusiveMinimum: 0, description: "For the whole task. Default 10." })),
  load_seconds: optional(Type.Number({ exclusiveMinimum: 0, description: "For loading. Default 600." })),
  memory_mb: optional(Type.Number({ minimum: 128, description: "Default 4096." })),
});
export type Limits = Static<typeof Limits>;

/** The fields of every task. */
export const taskFields = {
  name: Type.String({ pattern: "^[A-Za-z][A-Za-z0-9_]*$", description: "The name that students define." }),
  part: optional(Type.Unsafe<string | number>({ type: ["string", "number"], description: "Such as b." })),
  points: Type.Number({ exclusiveMinimum: 0 }),
  prompt: text("What to give, in Markdown with TeX."),
  optional: optional(
    Type.Boolean({ description: "Marked and reported, but in no total without --with-optional." }),
  ),
  hints: optional(
    Type.Array(text("One hint."), { description: "For this task alone, from gentle to plain." }),
  ),
  limits: optional(Limits),
  feedback: optional(Feedback),
};

export const mistakes = optional(
  mapOf(
    text("The explanation that a student who makes this mistake reads."),
    "Named wrong solutions. The exercise's mistakes file defines each under its name.",
  ),
);

export const known = optional(Type.Array(Pin));
