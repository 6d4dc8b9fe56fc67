import { type Static, Type } from "@sinclair/typebox";
import { closed, oneOfWords, optional, tagged } from "./building-blocks.ts";

const numbers = Type.Array(Type.Number());
const layerFields = {
  role: oneOfWords(["true", "student", "context"], "Whose it is. Context is a prior, data or the like."),
  label: Type.String(),
};
const series = { ...layerFields, x: numbers, y: numbers };

export const Layer = tagged("type", [
  closed({ type: Type.Literal("line"), ...series }),
  closed({ type: Type.Literal("bars"), ...series }, "Bars centred on x."),
  closed({ type: Type.Literal("points"), ...series, error: optional(numbers) }),
  closed(
    { type: Type.Literal("interval"), ...layerFields, from: Type.Number(), to: Type.Number() },
    "A stretch of the x axis, or a single mark where its ends meet.",
  ),
  closed({
    type: Type.Literal("contours"),
    ...layerFields,
    levels: Type.Array(
      closed({ label: Type.String(), rings: Type.Array(closed({ x: numbers, y: numbers })) }),
    ),
  }),
]);
export type Layer = Static<typeof Layer>;

const Axis = closed({ label: Type.String(), scale: optional(oneOfWords(["linear", "log"])) });

export const Figure = closed(
  { title: Type.String(), x: Axis, y: Axis, layers: Type.Array(Layer) },
  "A plot as plain data. Titles and labels are plain text.",
);
export type Figure = Static<typeof Figure>;
