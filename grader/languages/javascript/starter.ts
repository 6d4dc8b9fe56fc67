import type { AnswerForm, Slot, StarterSyntax } from "../../core/language.ts";
import type { Parameter } from "../../core/program.ts";
import { commented, HOW_TO_ANSWER, identifier, signature, underComment } from "../starter-parts.ts";

const RESERVED = `arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof undefined var void while with yield`;

const key = (field: string): string => (/^[A-Za-z_]\w*$/.test(field) ? field : JSON.stringify(field));

const TYPES = {
  real: "number",
  integer: "number",
  vector: "number[]",
  matrix: "number[][]",
  text: "string",
  label: "string",
  paths: "string | string[]",
  function: "(point: number[]) => number",
};

function typeOf(shape: AnswerForm | Parameter | { type: "label" }): string {
  if (shape.type !== "record" && shape.type !== "table") return TYPES[shape.type];
  const parts = Object.entries(shape.type === "record" ? shape.fields : shape.columns);
  const object = `{ ${parts.map(([name, part]) => `${key(name)}: ${typeOf(part)}`).join("; ")} }`;
  return shape.type === "record" ? object : `${object}[]`;
}

function placeholder(slot: Slot, isTyped: boolean): string {
  const typed = (type: string): string => (isTyped ? `: ${type}` : "");
  const name = identifier(slot.name, RESERVED);
  const parameters = slot.parameters?.map(
    ([parameter, shape]) => identifier(parameter, RESERVED) + typed(typeOf(shape)),
  );
  const definition = parameters
    ? `${signature(`export function ${name}`, parameters, `${typed(typeOf(slot.answer))} {`, "  ")}\n  throw new Error("not implemented");\n}`
    : `export const ${name}${typed(`${typeOf(slot.answer)} | undefined`)} = undefined;`;
  const notes = slot.notes.map((line) => line.replaceAll("*/", "*\\/"));
  return `/**\n${commented(" *", notes)}\n */\n${definition}`;
}

const starter = (extension: "ts" | "js", ...otherNames: string[]): StarterSyntax => ({
  names: [extension, ...otherNames],
  extension,
  advice: `Replace each undefined and each throw. ${HOW_TO_ANSWER} A matrix is an array of its rows.`,
  record: (fields) => `{ ${fields.map((field) => `${key(field)}: ...`).join(", ")} }`,
  placeholder: (slot) => placeholder(slot, extension === "ts"),
  join: underComment("//"),
});

export const typescriptStarter = starter("ts", "typescript");
export const javascriptStarter = starter("js", "javascript", "node");
