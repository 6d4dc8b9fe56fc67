import type { StarterSyntax } from "../../core/language.ts";
import { commented, underComment } from "../starter-parts.ts";
export const yamlStarter: StarterSyntax = {
  names: ["yaml", "yml"],
  extension: "yaml",
  advice:
    "Type each answer after its name's colon. Formulas need no quotes. For prose, type | and indent the lines below it.",
  record: (fields) => `{${fields.map((field) => `${field}: ...`).join(", ")}}`,
  placeholder: ({ name, notes }) => `${commented("#", notes)}\n${name}:`,
  join: underComment("#"),
};
