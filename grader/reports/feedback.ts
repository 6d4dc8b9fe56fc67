import type { Notice, TaskResult } from "../../schemas/result.ts";
import { describePlace } from "../core/place.ts";
import { countOf } from "../core/words.ts";
import { isManual, kindOf } from "../tasks/kinds.ts";
import { formatApart, formatValue } from "../tasks/values/format.ts";

export const formatMark = (mark: number): string => String(Number(mark.toFixed(2)));

export const formatMarks = ({ score, maxScore }: { score: number; maxScore: number }): string =>
  `${formatMark(score)}/${formatMark(maxScore)}`;

/** Such as `2.5 points`. */
export const formatPoints = (points: number): string => countOf(Number(formatMark(points)), "point");

/** A task that is yet to be marked shows what it is worth. */
export function taskMarks(task: TaskResult): string {
  const worth = task.uncheckedPoints ?? task.manualPoints;
  return task.maxScore === 0 && worth !== undefined ? `?/${formatMark(worth)}` : formatMarks(task);
}

/** What the total leaves out because a student edition cannot mark it. Empty if there is nothing. */
export function uncheckedNote(tasks: TaskResult[]): string {
  const unchecked = tasks.filter(({ status, optional }) => status === "unchecked" && !optional);
  if (unchecked.length === 0) return "";
  const points = unchecked.reduce((sum, { uncheckedPoints = 0 }) => sum + uncheckedPoints, 0);
  return `${countOf(unchecked.length, "task")} worth ${formatPoints(points)} will be marked once you hand in.`;
}

export const describeNotice = ({ place, message }: Notice): string =>
  place && !message.startsWith(`${describePlace(place)} `) ? `${describePlace(place)}: ${message}` : message;

/** The evidence on a task as labelled rows, which every report shows in the same words. */
export function evidenceRows(task: TaskResult): [label: string, text: string][] {
  const { counterexample, trace = [], answer, status } = task;
  const rows: [string, string | undefined][] = [];
  if (counterexample) {
    const { call, args, expected, actual } = counterexample;
    const [wanted, given] = formatApart(expected, actual);
    rows.push(
      ["call", call],
      ["where", formatValue(args, 15)],
      ["expected", expected === undefined ? undefined : wanted],
      ["you gave", actual === undefined ? undefined : given],
    );
  }
  if (kindOf(task).showsReading || status === "unchecked") rows.push(["read as", answer]);
  else if (!isManual(task) && status !== "pass") rows.push(["you gave", answer]);
  for (const place of trace)
    rows.push(["at", `${describePlace(place)}${place.code ? `:  ${place.code.trim()}` : ""}`]);
  return rows.filter((row): row is [string, string] => Boolean(row[1]));
}

export const evidenceLines = (task: TaskResult): string[] =>
  evidenceRows(task).map(([label, text]) => `${label}: ${text}`);
