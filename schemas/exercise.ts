import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, optional, tagged, text } from "./building-blocks.ts";
import { ChoiceTask, ValueTask } from "./tasks/answers.ts";
import { Feedback } from "./tasks/common.ts";
import { DrawsTask } from "./tasks/draws.ts";
import { FormulaTask } from "./tasks/formula.ts";
import { FunctionTask } from "./tasks/function.ts";
import { ModelTask } from "./tasks/model.ts";
import { ChainTask, SamplerTask } from "./tasks/random.ts";
import { FigureTask, TextTask } from "./tasks/written.ts";

export const Task = tagged("kind", [
  ValueTask,
  ChoiceTask,
  FormulaTask,
  FunctionTask,
  SamplerTask,
  ChainTask,
  DrawsTask,
  ModelTask,
  TextTask,
  FigureTask,
]);
export type Task = Static<typeof Task>;

export const Given = mapOf(
  Type.Unsafe<number | string | number[]>({ type: ["number", "string", "array"], items: { type: "number" } }),
  "Numbers that a variant may change. Text shows one as {{name}}.",
);
export type Given = Static<typeof Given>;

export const ExerciseFile = closed(
  {
    title: text("A few words."),
    statement: text("The problem, in Markdown with TeX."),
    data: optional(
      Type.Array(Type.String(), { description: "Files in this folder that students may read." }),
    ),
    given: optional(Given),
    hints: optional(Type.Array(text("One hint."), { description: "From gentle to plain." })),
    feedback: optional(Feedback),
    tasks: Type.Array(Task, { minItems: 1 }),
  },
  "The exercise.yaml of one exercise.",
);
export type ExerciseFile = Static<typeof ExerciseFile>;
