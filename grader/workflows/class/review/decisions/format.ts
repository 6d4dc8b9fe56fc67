/** What markers decide in `grade review`, as it is stored: one `Decision` on each line of decisions/MARKER.jsonl. */
import { type Static, Type } from "@sinclair/typebox";
import { Ajv } from "ajv";
import { closed, oneOfWords, optional, tagged, text } from "../../../../../schemas/building-blocks.ts";
import { once } from "../../../../core/memo.ts";

export const DECISIONS_VERSION = 1;

const replaces = Type.Array(Type.String(), {
  description: "The decisions on the same subject that this one takes the place of.",
});
const student = text("The student's id.");
const basis = closed({
  work: Type.String(),
  automatic: optional(Type.Number()),
  maximum: optional(Type.Number()),
  answer: optional(Type.String()),
});
const comment = Type.String({ description: "For the student." });
const note = Type.String({ description: "For markers alone." });
/** What a marker's opinion holds besides its verdict. */
const opinion = { student, comment, note, basis, replaces };

const MarkEntry = closed({
  type: Type.Literal("mark"),
  ...opinion,
  task: Type.String(),
  items: Type.Array(Type.String(), { uniqueItems: true, description: "The rubric items that apply." }),
  extra: optional(Type.Number({ description: "Points besides those of the items." })),
});

const TotalEntry = closed({
  type: Type.Literal("total"),
  ...opinion,
  accept: optional(Type.Literal(true, { description: "The marks stand as they are." })),
  points: optional(Type.Number({ minimum: 0 })),
});

const ItemEntry = closed({
  type: Type.Literal("item"),
  task: Type.String(),
  item: text("The rubric item's id."),
  text: text("What the student reads."),
  points: Type.Number(),
  removed: optional(Type.Literal(true)),
  replaces,
});

const RowEntry = closed({
  type: Type.Literal("row"),
  student,
  row: text("A digest of what a row of the adjustments says."),
  keep: Type.Boolean({ description: "The row is confirmed against this basis, or else set aside." }),
  basis,
  replaces,
});

const LimitsEntry = closed({
  type: Type.Literal("limits"),
  student,
  loadSeconds: Type.Integer({ minimum: 1 }),
  memoryMb: optional(Type.Integer({ minimum: 1 })),
  replaces,
});

const PairEntry = closed({
  type: Type.Literal("pair"),
  student,
  other: student,
  evidence: text("A digest of what was found alike."),
  finding: oneOfWords(["no-concern", "follow-up"]),
  note,
  replaces,
});

const Entry = tagged("type", [MarkEntry, TotalEntry, ItemEntry, RowEntry, LimitsEntry, PairEntry]);
export type Entry = Static<typeof Entry>;
export type EntryOf<Name extends Entry["type"]> = Extract<Entry, { type: Name }>;

const Decision = closed({
  version: Type.Literal(DECISIONS_VERSION),
  id: text("Unique among all markers."),
  marker: text("Who decided."),
  at: text("When, for people to read. No clock settles anything."),
  undoes: optional(text("The decision that this one takes back.")),
  entries: Type.Array(Entry),
});
export type Decision = Static<typeof Decision>;

const checker = once(() => new Ajv({ discriminator: true }).compile<Decision>(Decision));
export const isDecision = (value: unknown): value is Decision => checker()(value);

/** What an entry is about. Entries compete only with those on the same subject. */
export type Subject =
  | Pick<EntryOf<"mark">, "type" | "student" | "task">
  | Pick<EntryOf<"total" | "limits">, "type" | "student">
  | Pick<EntryOf<"item">, "type" | "task" | "item">
  | Pick<EntryOf<"row">, "type" | "student" | "row">
  | Pick<EntryOf<"pair">, "type" | "student" | "other" | "evidence">;

const SUBJECT_FIELDS = ["type", "student", "task", "item", "row", "other", "evidence"];
export const subjectKey = (subject: Subject): string =>
  SUBJECT_FIELDS.map((field) => (subject as Record<string, string>)[field]).join("\n");

/** The same entry, with its students called something else. */
export const withStudents = (entry: Entry, rename: (student: string) => string): Entry => ({
  ...entry,
  ...("student" in entry && { student: rename(entry.student) }),
  ...("other" in entry && { other: rename(entry.other) }),
});
