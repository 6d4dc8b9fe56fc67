import type { Task } from "../../../schemas/exercise.ts";
import { listOf } from "../../core/words.ts";
import type { Course, Question } from "../../course/course.ts";
import { picturesOf } from "../../course/pictures.ts";
import { pointsOf } from "../../marking/judge-task.ts";
import { signatureOf } from "../../tasks/kinds.ts";
import { formatPoints } from "../feedback.ts";
import { plainLine } from "../plain-text.ts";
import { proseLines } from "./prose.ts";
import { type TerminalStyle, wrapped } from "./style.ts";
import { detailLines, questionLines, taskWorth } from "./task-text.ts";

/** A statement is read, not searched, so it wraps in a pipe or a notebook too. */
export const readingWidth = ({ width }: TerminalStyle): number => Math.min(width, 100);

function taskLines(task: Task, style: TerminalStyle): string[] {
  const { paint } = style;
  const width = readingWidth(style) - 4;
  const body = [...questionLines(task, width), ...detailLines(task, width).map((line) => paint.dim(line))];
  return [
    `${paint.bold.cyan(plainLine(signatureOf(task)))}  ${plainLine(`(${taskWorth(task)})`)}`,
    ...body.map((line) => line && `    ${line}`),
    "",
  ];
}

/** An exercise as a student reads it in a terminal. */
export function exerciseText(course: Course, exercise: Question, style: TerminalStyle): string {
  const { id, title, statement, sheet = "", data = [], tasks } = exercise;
  const width = readingWidth(style);
  const credit = course.sheets?.[sheet]?.credit;
  const pictures = listOf([...picturesOf(exercise).keys()]);
  return [
    `${style.paint.bold(plainLine(`Exercise ${id}  ${title}`))}  (${formatPoints(pointsOf(tasks))})`,
    "",
    ...proseLines(statement, width),
    "",
    ...(data.length > 0 ? [...wrapped(`Data: ${listOf(data)}`, 0, width), ""] : []),
    ...(pictures ? [...wrapped(`Pictures, which come with the starter: ${pictures}`, 0, width), ""] : []),
    ...tasks.flatMap((task) => taskLines(task, style)),
    ...(credit ? [...wrapped(credit, 0, width).map((line) => style.paint.dim(line)), ""] : []),
    "",
  ].join("\n");
}
