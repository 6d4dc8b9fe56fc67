import type { Task } from "../../../schemas/exercise.ts";
import {
  commented,
  HOW_TO_ANSWER,
  identifier,
  introduction,
  parametersOf,
  type RecordForm,
  type Starter,
  signature,
  taskNotes,
} from "./starter.ts";

const RESERVED = `False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`;

export const PYTHON_ADVICE = `Replace each None and each "raise NotImplementedError". ${HOW_TO_ANSWER} Lists and matrices reach your functions as NumPy arrays.`;

export const pythonRecord: RecordForm = (fields) =>
  `{${fields.map((field) => `${JSON.stringify(field)}: ...`).join(", ")}}`;

function docstring(lines: string[], indent: string): string {
  const text = lines.join("\n").replace(/\\|"(?="")|^"/g, "\\$&");
  return `"""${text}\n"""`.replace(/^(?=.)/gm, indent);
}

/** A task's placeholder, with `notes` as its docstring or comment. */
export function pythonPlaceholder(task: Task, notes: string[]): string {
  const name = identifier(task.name, RESERVED);
  const parameters = parametersOf(task)?.map(([parameter]) => identifier(parameter, RESERVED));
  if (!parameters) return [commented("#", notes), `${name} = None`].filter(Boolean).join("\n");
  return [
    signature(`def ${name}`, parameters, ":", "    "),
    ...(notes.length > 0 ? [docstring(notes, "    ")] : []),
    "    raise NotImplementedError",
  ].join("\n");
}

export const pythonStarter: Starter = {
  extension: "py",
  write: (exercises, command) =>
    exercises
      .map((exercise) => {
        const tasks = exercise.tasks.map((task) => pythonPlaceholder(task, taskNotes(task, pythonRecord)));
        return `${docstring(introduction(exercise, PYTHON_ADVICE, command), "")}\n\n${tasks[0].startsWith("def") ? "\n" : ""}${tasks.join("\n\n\n")}\n`;
      })
      .join("\n\n"),
};
