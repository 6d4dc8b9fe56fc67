import type { Notice, TaskResult } from "../../schemas/result.ts";
import { describePlace } from "../core/place.ts";
import { isManual, kindOf } from "../tasks/kinds.ts";
import { formatApart, formatValue } from "../tasks/values/format.ts";

export const formatMark = (mark: number): string => String(Number(mark.toFixed(2)));

export const formatMarks = ({ score, maxScore }: { score: number; maxScore: number }): string =>
  `${formatMark(score)}/${formatMark(maxScore)}`;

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
  if (kindOf(task).showsReading) rows.push(["read as", answer]);
  else if (!isManual(task) && status !== "pass") rows.push(["you gave", answer]);
  for (const place of trace)
    rows.push(["at", `${describePlace(place)}${place.code ? `:  ${place.code.trim()}` : ""}`]);
  return rows.filter((row): row is [string, string] => Boolean(row[1]));
}
