import type { Task } from "../../../schemas/exercise.ts";
import type { Exercise } from "../../course/course.ts";
import {
  commented,
  commentedStarter,
  type RecordForm,
  type Starter,
  type Suggest,
  taskNotes,
} from "./starter.ts";

const ADVICE =
  "Type each answer after its name's colon. Formulas need no quotes. For prose, type | and indent the lines below it.";

const record: RecordForm = (fields) => `{${fields.map((field) => `${field}: ...`).join(", ")}}`;

function placeholder(task: Task, { id }: Exercise, command: Suggest): string {
  const notes =
    "parameters" in task
      ? [
          "This task needs code, so leave it empty here.",
          `Run: ${command("start", id)} --lang python (or r, ts, js, notebook)`,
        ]
      : taskNotes(task, record);
  return `${commented("#", notes)}\n${task.name}:`;
}

export const yamlStarter: Starter = commentedStarter(
  { extension: "yaml", sign: "#", advice: ADVICE },
  placeholder,
);
