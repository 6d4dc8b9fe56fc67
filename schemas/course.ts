import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, optional, text } from "./building-blocks.ts";
import { Feedback } from "./tasks/common.ts";

export const BuiltInUse = closed({
  exercise: text('The id of a built-in exercise, in quotes ("2.10"), or a whole sheet (sheet-2).'),
  points: optional(mapOf(Type.Number({ exclusiveMinimum: 0 }), "New points, by task name.")),
  data: optional(mapOf(Type.String(), "For each data file to replace, the path of yours.")),
  feedback: optional(Feedback),
});
export type BuiltInUse = Static<typeof BuiltInUse>;

export const CourseFile = closed(
  {
    title: text("The name of the course."),
    feedback: optional(Feedback),
    sheets: optional(
      mapOf(
        closed({ title: text("A few words."), credit: optional(text("Whose material the sheet follows.")) }),
        "By the part of an exercise's id before the dot.",
      ),
    ),
    built_in: optional(Type.Array(BuiltInUse, { description: "Exercises taken from the built-in course." })),
  },
  "The course.yaml at the top of a course folder.",
);
export type CourseFile = Static<typeof CourseFile>;
