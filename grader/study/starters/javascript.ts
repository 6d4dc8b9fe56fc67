import type { Task } from "../../../schemas/exercise.ts";
import type { Shape } from "../../../schemas/shape.ts";
import type { Parameter } from "../../course/describe-task.ts";
import {
  commented,
  commentedStarter,
  HOW_TO_ANSWER,
  identifier,
  parametersOf,
  type RecordForm,
  type Starter,
  signature,
  taskNotes,
} from "./starter.ts";

const RESERVED = `arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof undefined var void while with yield`;
const ADVICE = `Replace each undefined and each throw. ${HOW_TO_ANSWER} A matrix is an array of its rows.`;

const key = (field: string): string => (/^[A-Za-z_]\w*$/.test(field) ? field : JSON.stringify(field));
const record: RecordForm = (fields) => `{ ${fields.map((field) => `${key(field)}: ...`).join(", ")} }`;

const TYPES = {
  real: "number",
  integer: "number",
  vector: "number[]",
  matrix: "number[][]",
  function: "(point: number[]) => number",
};

function typeOf(shape: Shape | Parameter): string {
  if (shape.type !== "record") return TYPES[shape.type];
  const fields = Object.entries(shape.fields).map(([field, part]) => `${key(field)}: ${typeOf(part)}`);
  return `{ ${fields.join("; ")} }`;
}

function resultType(task: Task): string {
  if ("returns" in task && task.returns) return typeOf(task.returns);
  if (task.kind === "sampler" || task.kind === "chain") return "number[]";
  if (task.kind === "draws") return "string | string[]";
  return task.kind === "value" || task.kind === "function" ? "number" : "string";
}

function placeholder(task: Task, isTyped: boolean): string {
  const typed = (type: string): string => (isTyped ? `: ${type}` : "");
  const name = identifier(task.name, RESERVED);
  const parameters = parametersOf(task)?.map(
    ([parameter, shape]) => identifier(parameter, RESERVED) + typed(typeOf(shape)),
  );
  const definition = parameters
    ? `${signature(`export function ${name}`, parameters, `${typed(resultType(task))} {`, "  ")}\n  throw new Error("not implemented");\n}`
    : `export const ${name}${typed(`${resultType(task)} | undefined`)} = undefined;`;
  const notes = taskNotes(task, record).map((line) => line.replaceAll("*/", "*\\/"));
  return `/**\n${commented(" *", notes)}\n */\n${definition}`;
}

const starter = (extension: "ts" | "js"): Starter =>
  commentedStarter({ extension, sign: "//", advice: ADVICE }, (task) =>
    placeholder(task, extension === "ts"),
  );

export const typescriptStarter = starter("ts");
export const javascriptStarter = starter("js");
