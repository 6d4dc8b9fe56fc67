/** The kinds of task that a person marks. */
import { type Static, Type } from "@sinclair/typebox";
import { closed, optional, text } from "../building-blocks.ts";
import { taskFields } from "./common.ts";

export const RubricItem = closed({
  text: text("What earns or costs the points, in Markdown with TeX."),
  points: Type.Number({ description: "Added to the mark. Negative for a fault." }),
});
export type RubricItem = Static<typeof RubricItem>;

/** Both belong to the key, since a rubric usually gives the answer away. */
const forTheMarker = {
  rubric: optional(Type.Array(RubricItem, { description: "What the marker looks for. Private." })),
  model_answer: optional(text("What the marker compares answers with, in Markdown with TeX. Private.")),
};

export const TextTask = closed({ kind: Type.Literal("text"), ...taskFields, ...forTheMarker });
export type TextTask = Static<typeof TextTask>;

export const FigureTask = closed({ kind: Type.Literal("figure"), ...taskFields, ...forTheMarker });
export type FigureTask = Static<typeof FigureTask>;

export type WrittenTask = TextTask | FigureTask;
