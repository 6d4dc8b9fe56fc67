/** What every starter says, whatever its syntax. */

import type { Task } from "../../../schemas/exercise.ts";
import type { Slot, StarterSyntax } from "../../core/language.ts";
import { listOf } from "../../core/words.ts";
import type { Question } from "../../course/course.ts";
import { plainLine } from "../../reports/plain-text.ts";
import type { Suggest } from "../../reports/terminal/progress.ts";
import { labelled, proseLines } from "../../reports/terminal/prose.ts";
import { detailLines, questionLines, taskWorth } from "../../reports/terminal/task-text.ts";
import { isCalled, kindOf, parametersOf } from "../../tasks/kinds.ts";

/** With a comment sign or an indent, lines stay within 80 columns. */
const WIDTH = 75;

export const titleOf = ({ id, title }: Question): string => plainLine(`Exercise ${id}: ${title}`);

/** The title, the statement, and how to work on the file. */
export function introduction(exercise: Question, advice: string, command: Suggest): string[] {
  const { id, statement, data = [], stamp } = exercise;
  const files = data.length > 0 ? ` Open ${listOf(data)} by name alone, without a folder.` : "";
  return [
    titleOf(exercise),
    ...(stamp ? [stamp] : []),
    "",
    ...proseLines(statement, WIDTH),
    "",
    ...labelled("", advice + files, WIDTH),
    "",
    `Mark your work:  ${command(id)}`,
    `Get a hint:      ${command("hint", id)}`,
  ];
}

export function recordExample(task: Task, { record }: StarterSyntax): string[] {
  const form = kindOf(task).answerForm(task);
  return form.type === "record" ? labelled("Form: ", record(Object.keys(form.fields)), WIDTH) : [];
}

/** What a task asks, as the lines of a comment. */
export function taskNotes(task: Task, syntax: StarterSyntax): string[] {
  const question = questionLines({ ...task, prompt: `(${taskWorth(task)}) ${task.prompt}` }, WIDTH);
  const gap = isCalled(task) ? [""] : [];
  return [...question, ...gap, ...detailLines(task, WIDTH), ...recordExample(task, syntax)];
}

export const slotOf = (task: Task, notes: string[]): Slot => ({
  name: task.name,
  parameters: isCalled(task) ? Object.entries(parametersOf(task) ?? {}) : undefined,
  answer: kindOf(task).answerForm(task),
  notes,
});
