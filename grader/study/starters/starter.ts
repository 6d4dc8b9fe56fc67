/** What the starters of every language share. */
import type { Task } from "../../../schemas/exercise.ts";
import type { Exercise } from "../../course/course.ts";
import type { Parameter } from "../../course/describe-task.ts";
import { plainLine } from "../../report/plain-text.ts";
import { listOf } from "../../values/format.ts";
import { labelled, proseLines } from "../prose.ts";
import { detailLines, questionLines, taskWorth } from "../task-text.ts";

/** A `grade` command line with these words, for the course in use. */
export type Suggest = (...words: string[]) => string;

export interface Starter {
  extension: string;
  /** One file for all these exercises. */
  write(exercises: Exercise[], command: Suggest): string;
}

/** With a comment sign or an indent, lines stay within 80 columns. */
const WIDTH = 75;

export const titleOf = ({ id, title }: Exercise): string => plainLine(`Exercise ${id}: ${title}`);

export const HOW_TO_ANSWER = "Keep the names as they are. Formulas, options, paths and prose go in quotes.";

/** The title, the statement, and how to work on the file. */
export function introduction(exercise: Exercise, advice: string, command: Suggest): string[] {
  const { id, statement, data = [] } = exercise;
  const files = data.length > 0 ? ` Open ${listOf(data)} by name alone, without a folder.` : "";
  return [
    titleOf(exercise),
    "",
    ...proseLines(statement, WIDTH),
    "",
    ...labelled("", advice + files, WIDTH),
    "",
    `Mark your work:  ${command(id)}`,
    `Get a hint:      ${command("hint", id)}`,
  ];
}

/** Writes named fields in a language's own way, with their values left open. */
export type RecordForm = (fields: string[]) => string;

export function recordExample(task: Task, record: RecordForm): string[] {
  const returns = "returns" in task ? task.returns : undefined;
  return returns?.type === "record" ? labelled("Form: ", record(Object.keys(returns.fields)), WIDTH) : [];
}

/** What a task asks, as the lines of a comment. */
export function taskNotes(task: Task, record: RecordForm): string[] {
  const question = questionLines({ ...task, prompt: `(${taskWorth(task)}) ${task.prompt}` }, WIDTH);
  const gap = "parameters" in task ? [""] : [];
  return [...question, ...gap, ...detailLines(task, WIDTH), ...recordExample(task, record)];
}

export const commented = (sign: string, lines: string[]): string =>
  lines
    .flatMap((line) => line.split(/[\n\u2028\u2029]/))
    .map((line) => `${sign} ${line}`.trimEnd())
    .join("\n");

/** A starter in which each exercise is its introduction as a comment, then a placeholder for each task. */
export function commentedStarter(
  { extension, sign, advice }: Record<"extension" | "sign" | "advice", string>,
  placeholder: (task: Task, exercise: Exercise, command: Suggest) => string,
): Starter {
  return {
    extension,
    write: (exercises, command) =>
      `${exercises
        .flatMap((exercise) => [
          commented(sign, introduction(exercise, advice, command)),
          ...exercise.tasks.map((task) => placeholder(task, exercise, command)),
        ])
        .join("\n\n")}\n`,
  };
}

/** A name that the language allows. Marking ignores the added `_`, and passes arguments by position. */
export function identifier(name: string, reserved: string): string {
  const word = name.replace(/[^\p{L}\d_]/gu, "_").replace(/^(?!\p{L})/u, "x");
  return reserved.split(/\s+/).includes(word) ? `${word}_` : word;
}

export const parametersOf = (task: Task): [name: string, shape: Parameter][] | undefined =>
  "parameters" in task ? Object.entries(task.parameters) : undefined;

/** A function's first line, or one parameter a line where that would be too long. */
export function signature(
  before: string,
  parameters: string[],
  after: string,
  indent: string,
  last = ",",
): string {
  const line = `${before}(${parameters.join(", ")})${after}`;
  if (line.length <= 80) return line;
  return `${before}(\n${parameters.map((parameter) => indent + parameter).join(",\n")}${last}\n)${after}`;
}
