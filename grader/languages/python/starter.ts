import type { Slot, StarterSyntax } from "../../core/language.ts";
import { commented, HOW_TO_ANSWER, identifier, signature } from "../starter-parts.ts";

const RESERVED = `False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`;

function docstring(lines: string[], indent: string): string {
  const text = lines.join("\n").replace(/\\|"(?="")|^"/g, "\\$&");
  return `"""${text}\n"""`.replace(/^(?=.)/gm, indent);
}

function placeholder({ notes, ...slot }: Slot): string {
  const name = identifier(slot.name, RESERVED);
  const parameters = slot.parameters?.map(([parameter]) => identifier(parameter, RESERVED));
  if (!parameters) return [commented("#", notes), `${name} = None`].filter(Boolean).join("\n");
  return [
    signature(`def ${name}`, parameters, ":", "    "),
    ...(notes.length > 0 ? [docstring(notes, "    ")] : []),
    "    raise NotImplementedError",
  ].join("\n");
}

export const pythonStarter: StarterSyntax = {
  names: ["python", "python3"],
  extension: "py",
  advice: `Replace each None and each "raise NotImplementedError". ${HOW_TO_ANSWER} Lists and matrices reach your functions as NumPy arrays.`,
  record: (fields) => `{${fields.map((field) => `${JSON.stringify(field)}: ...`).join(", ")}}`,
  placeholder,
  join: (introduction, tasks) =>
    `${docstring(introduction, "")}\n\n${tasks[0].startsWith("def") ? "\n" : ""}${tasks.join("\n\n\n")}\n`,
};
