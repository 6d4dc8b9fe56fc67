import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, oneOfWords, optional, text } from "./building-blocks.ts";
import { CAUSES } from "./causes.ts";
import { Figure } from "./figure.ts";

const marks = { score: Type.Number({ minimum: 0 }), maxScore: Type.Number({ minimum: 0 }) };

export const Status = oneOfWords([
  "pass",
  "partial",
  "fail",
  "missing",
  "error",
  "timeout",
  "manual",
  "unchecked",
]);
export type Status = Static<typeof Status>;

export const Cause = oneOfWords(Object.values(CAUSES).flat(), "Why marks were lost.");
export type Cause = Static<typeof Cause>;

export const Place = closed({
  file: text("Relative to the submission."),
  cell: optional(Type.Integer({ description: "In a notebook, counting from 1." })),
  line: optional(Type.Integer({ description: "Within the cell of an .ipynb file, else within the file." })),
  code: optional(Type.String({ description: "The text of that line." })),
});
export type Place = Static<typeof Place>;

export const Counterexample = closed(
  {
    args: mapOf(Type.Unknown()),
    call: optional(text("The call as the student would type it.")),
    expected: optional(Type.Unknown()),
    actual: optional(Type.Unknown()),
  },
  'The smallest failing input found. Numbers that JSON lacks are "NaN", "Infinity" and "-Infinity".',
);
export type Counterexample = Static<typeof Counterexample>;

const Output = text("A long error in full, such as a compiler's. Its lines are to be shown as they are.");

export const TaskResult = closed({
  name: Type.String(),
  kind: Type.String(),
  part: optional(Type.String()),
  status: Status,
  cause: optional(Cause),
  ...marks,
  optional: optional(Type.Boolean({ description: "Its marks are in no total." })),
  manualPoints: optional(Type.Number({ description: "What a text task is worth once it is marked." })),
  uncheckedPoints: optional(
    Type.Number({ description: "What a task is worth that a student edition cannot mark." }),
  ),
  message: optional(text("What is wrong and why, as plain text.")),
  output: optional(Output),
  mistake: optional(text("The named mistake that the submission agrees with.")),
  counterexample: optional(Counterexample),
  answer: optional(Type.String({ description: "The student's answer, as it was read." })),
  notes: optional(Type.Array(Type.String(), { description: "Further lines of feedback." })),
  pictures: optional(
    Type.Array(Type.String({ pattern: "^data:image/(png|jpeg|svg\\+xml);base64,[A-Za-z0-9+/=]*$" }), {
      description:
        "The student's own, in an answer that a person marks. Only a result with figures has them.",
    }),
  ),
  kept: optional(
    Type.Boolean({ description: "The answer was computed in an earlier run, from the same code and files." }),
  ),
  source: optional(Place),
  trace: optional(
    Type.Array(Place, { description: "Where it raised: the student's frames, innermost last." }),
  ),
  figures: optional(Type.Array(Figure)),
});
export type TaskResult = Static<typeof TaskResult>;

export const Notice = closed({
  kind: oneOfWords([
    "several-candidates",
    "overridden",
    "unreadable",
    "load-problem",
    "missing-package",
    "other-work",
    "other-course",
    "adapted",
    "replaced",
    "differs",
    "other",
  ]),
  message: Type.String(),
  output: optional(Output),
  place: optional(Place),
});
export type Notice = Static<typeof Notice>;

export const ExerciseResult = closed({
  id: Type.String(),
  title: Type.String(),
  variant: optional(
    Type.String({ description: "The name of the variant that was marked. Absent for the plain version." }),
  ),
  ...marks,
  files: Type.Array(Type.String(), { description: "The files that were marked. Empty if there was none." }),
  languages: Type.Array(Type.String(), {
    description: "Of those files, such as python, r, javascript or yaml.",
  }),
  tasks: Type.Array(TaskResult),
  notices: Type.Array(Notice),
  figures: optional(Type.Array(Figure)),
});
export type ExerciseResult = Static<typeof ExerciseResult>;

export const Isolation = oneOfWords(["bubblewrap", "sandbox-exec", "separate-user", "none"]);
export type Isolation = Static<typeof Isolation>;

export const Result = Type.Object(
  {
    version: Type.Literal(1),
    seed: Type.Integer(),
    ...marks,
    isolation: optional(Isolation),
    exercises: Type.Array(ExerciseResult),
    notices: Type.Array(Notice, { description: "About the submission as a whole." }),
    student: optional(Type.Object({ id: Type.String(), name: Type.String() })),
  },
  { description: "The marks of one submission. `isolation` is absent when no code ran." },
);
export type Result = Static<typeof Result>;
